#pragma once

namespace fenhao {

/// Starts to bring memory into the processor's cache, without waiting for it.
inline void prefetch(const void *address)
{
    __builtin_prefetch(address);
    // Without this statement, GCC 12 drops a call to a function that does nothing but prefetch.
    asm volatile("");
}

} // namespace fenhao
