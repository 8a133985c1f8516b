#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace fenhao {

/// Lanes is a SIMD vector of sixteen bytes. A record's values are too short to be worth a call to the C library.
using Lanes = unsigned char __attribute__((vector_size(16)));

inline Lanes lanesAt(const char *bytes)
{
    Lanes lanes;
    std::memcpy(&lanes, bytes, sizeof lanes);
    return lanes;
}

/// Returns a mask with one bit for each of `Bytes` bytes, the first byte in the lowest bit. `test` is called with the
/// offsets 0, 16, 32 and so on, and returns the result of comparing the Lanes at that offset.
template <std::size_t Bytes>
std::uint64_t marksOf(const auto &test)
{
    std::uint64_t marks = 0;
#pragma GCC unroll 4
    for (std::size_t at = 0; at < Bytes; at += sizeof(Lanes)) {
        const auto hits = test(at);
#ifdef __SSE2__
        marks |= std::uint64_t{static_cast<unsigned>(_mm_movemask_epi8(std::bit_cast<__m128i>(hits)))} << at;
#else
        for (std::size_t lane = 0; lane < sizeof(Lanes); ++lane)
            marks |= std::uint64_t{hits[lane] != 0} << (at + lane);
#endif
    }
    return marks;
}

/// The functions below may touch this many bytes past the end of their data, so buffers need this much padding.
inline constexpr std::size_t kLanePadding = 32;

/// Returns the offset of the first of `size` bytes that `test` marks, or `size` if it marks none.
inline std::size_t firstMarked(std::size_t size, const auto &test)
{
    for (std::size_t from = 0; from < size; from += kLanePadding) {
        if (const std::uint64_t marks = marksOf<kLanePadding>([&](std::size_t at) { return test(from + at); })) {
            const std::size_t found = from + static_cast<std::size_t>(std::countr_zero(marks));
            return found < size ? found : size;
        }
    }
    return size;
}

/// Returns the length of the common prefix of `a` and `b`, at most `size`. Both need kLanePadding bytes of padding.
inline std::size_t sharedStart(const char *a, const char *b, std::size_t size)
{
    return firstMarked(size, [=](std::size_t at) { return lanesAt(a + at) != lanesAt(b + at); });
}

/// Copies `size` bytes and returns the end of the copy. Both buffers need kLanePadding bytes of padding.
inline char *copyLanes(char *out, const char *from, std::size_t size)
{
    for (std::size_t at = 0; at < size; at += kLanePadding)
        std::memcpy(out + at, from + at, kLanePadding);
    return out + size;
}

} // namespace fenhao
