#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace fenhao {

/// This is a fast path of parseDecimal() for amounts such as `12.30`, with `decimals` at most five. It returns -1 for a
/// text that needs parseDecimal(). It works on the text as one 64-bit word, since a loop's branches cost more than its
/// arithmetic.
inline std::int64_t parseUsualDecimal(std::string_view text, int decimals)
{
    constexpr std::uint64_t kEachByte = 0x0101'0101'0101'0101;
    static constexpr std::array<std::int64_t, 6> kPowersOfTen{1, 10, 100, 1000, 10'000, 100'000};
    const std::size_t size = text.size();
    if (size == 0 || size > 8 || std::endian::native != std::endian::little)
        return -1;

    // Load the text into `digits`, one byte for each character's value, with the last character in the top byte and
    // zeros before the first.
    const auto piece = [text, size]<typename Bytes>(std::size_t at, Bytes bytes) {
        std::memcpy(&bytes, text.data() + at, sizeof bytes);
        return std::uint64_t{static_cast<Bytes>(bytes ^ ('0' * kEachByte))} << 8 * (8 - size + at);
    };
    std::uint64_t digits =
        size >= 4 ? piece(0, std::uint32_t{}) | piece(size - 4, std::uint32_t{})
                  : piece(0, std::uint8_t{}) | piece(size / 2, std::uint8_t{}) | piece(size - 1, std::uint8_t{});

    int places = 0;
    if (const std::uint64_t others = (digits | (digits + 0x76 * kEachByte)) & 0x80 * kEachByte; others != 0) {
        const int point = std::countr_zero(others) - 7;
        places = 7 - point / 8;
        if ((others & (others - 1)) != 0 || (digits >> point & 0xFFU) != ('.' ^ '0') || places == 0 ||
            places + 1 == std::ssize(text))
            return -1;
        const std::uint64_t whole = (std::uint64_t{1} << point) - 1;
        digits = (digits & whole) << 8U | (digits & ~whole << 8U);
    }
    if (places > decimals) {
        const int surplus = 8 * (places - decimals);
        if (digits >> (64 - surplus) != 0)
            return -1;
        digits <<= surplus;
        places = decimals;
    }

    // Combine neighbouring digits into numbers of two, then four, then eight digits.
    digits = (digits * 10 + (digits >> 8U)) & 0x00FF'00FF'00FF'00FF;
    digits = (digits * 100 + (digits >> 16U)) & 0x0000'FFFF'0000'FFFF;
    digits = (digits * 10'000 + (digits >> 32U)) & 0xFFFF'FFFF;
    return static_cast<std::int64_t>(digits) * kPowersOfTen[static_cast<std::size_t>(decimals - places)];
}

} // namespace fenhao
