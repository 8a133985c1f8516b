#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

namespace fenhao {

/// An enum counting from zero whose `namesOf` overload lists the words that files, JSON and SQL use for it.
template <typename E>
concept Named = requires(E value)
{
    namesOf(value);
};

template <typename... Words>
constexpr std::array<std::string_view, sizeof...(Words)> names(const Words &...words)
{
    return {std::string_view(words)...};
}

template <Named E>
inline constexpr auto kNames = namesOf(E{});

template <Named E>
constexpr std::string_view nameOf(E value)
{
    return kNames<E>[static_cast<std::size_t>(value)];
}

template <Named E>
constexpr std::optional<E> fromName(std::string_view name)
{
#pragma GCC unroll 4 // Unrolled, each name has a known size and is compared without a call.
    for (std::size_t i = 0; i < kNames<E>.size(); ++i) {
        if (kNames<E>[i] == name)
            return static_cast<E>(i);
    }
    return std::nullopt;
}

template <Named E>
constexpr auto allOf()
{
    std::array<E, kNames<E>.size()> values{};
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = static_cast<E>(i);
    return values;
}

/// One T for each value of E.
template <Named E, typename T>
struct EnumArray
{
    std::array<T, kNames<E>.size()> values{};

    constexpr T &operator[](E index) { return values[static_cast<std::size_t>(index)]; }
    constexpr const T &operator[](E index) const { return values[static_cast<std::size_t>(index)]; }
    bool operator==(const EnumArray &) const = default;
};

template <Named E>
class EnumSet
{
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<E> values)
    {
        for (const E value : values)
            insert(value);
    }

    constexpr void insert(E value) { m_bits |= bit(value); }
    constexpr bool contains(E value) const { return (m_bits & bit(value)) != 0; }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr EnumSet operator|(EnumSet other) const { return fromBits(m_bits | other.m_bits); }
    constexpr EnumSet operator-(EnumSet other) const { return fromBits(m_bits & ~other.m_bits); }
    bool operator==(const EnumSet &) const = default;

    std::vector<E> values() const
    {
        std::vector<E> members;
        for (const E value : allOf<E>()) {
            if (contains(value))
                members.push_back(value);
        }
        return members;
    }

private:
    static constexpr std::uint64_t bit(E value) { return std::uint64_t{1} << static_cast<unsigned>(value); }
    static constexpr EnumSet fromBits(std::uint64_t bits)
    {
        EnumSet set;
        set.m_bits = bits;
        return set;
    }

    std::uint64_t m_bits = 0;
};

} // namespace fenhao
