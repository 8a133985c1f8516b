#include "core/base/platform/allocator.h"

#ifdef FENHAO_MIMALLOC
#include <mimalloc.h>
#endif

namespace fenhao {

void keepFreedMemoryAWhile()
{
#ifdef FENHAO_MIMALLOC
    constexpr long kDelayMs = 3000;
#if MI_MALLOC_VERSION >= 212
    mi_option_set(mi_option_purge_delay, kDelayMs);
#else
    mi_option_set(mi_option_decommit_delay, kDelayMs);
    mi_option_set(mi_option_segment_decommit_delay, kDelayMs);
#endif
#endif
}

} // namespace fenhao
