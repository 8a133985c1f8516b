#include "core/base/platform/hugepages.h"

#include <sys/mman.h>

#include <memory>

namespace fenhao {

void preferHugePages(void *start, std::size_t bytes)
{
    constexpr std::size_t kHugePage = std::size_t{2} * 1024 * 1024;
    if (std::align(kHugePage, kHugePage, start, bytes) != nullptr)
        ::madvise(start, bytes - bytes % kHugePage, MADV_HUGEPAGE); // A refusal only costs speed.
}

} // namespace fenhao
