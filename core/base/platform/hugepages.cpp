#include "core/base/platform/hugepages.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace fenhao {

void preferHugePages([[maybe_unused]] void *start, [[maybe_unused]] std::size_t bytes)
{
#ifdef __linux__ // Windows gives huge pages only to an account with a special right.
    constexpr std::size_t kHugePage = std::size_t{2} * 1024 * 1024;
    if (std::align(kHugePage, kHugePage, start, bytes) != nullptr)
        ::madvise(start, bytes - bytes % kHugePage, MADV_HUGEPAGE); // A refusal only costs speed.
#endif
}

} // namespace fenhao
