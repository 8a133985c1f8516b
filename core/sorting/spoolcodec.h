#pragma once

#include <boost/pfr/core.hpp>

#include <cstring>
#include <optional>
#include <ranges>
#include <string>

/// Packs a value for this same process to read back, so nothing is checked, and a plain value is just its bytes.
namespace fenhao::spoolcodec {

template <typename T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;

template <typename T>
void put(std::string &bytes, const T &value)
{
    if constexpr (std::is_trivially_copyable_v<T>) {
        bytes.append(reinterpret_cast<const char *>(&value), sizeof value);
    } else if constexpr (Optional<T>) {
        put(bytes, value.has_value());
        if (value)
            put(bytes, *value);
    } else if constexpr (std::ranges::range<T>) {
        put(bytes, value.size());
        for (const auto &item : value)
            put(bytes, item);
    } else {
        boost::pfr::for_each_field(value, [&bytes](const auto &member) { put(bytes, member); });
    }
}

template <typename T>
void take(std::string_view &bytes, T &value)
{
    if constexpr (std::is_trivially_copyable_v<T>) {
        std::memcpy(static_cast<void *>(&value), bytes.data(), sizeof value);
        bytes.remove_prefix(sizeof value);
    } else if constexpr (Optional<T>) {
        bool isThere = false;
        take(bytes, isThere);
        if (isThere)
            take(bytes, value.emplace());
    } else if constexpr (std::ranges::range<T>) {
        typename T::size_type size = 0;
        take(bytes, size);
        value.resize(size);
        for (auto &item : value)
            take(bytes, item);
    } else {
        boost::pfr::for_each_field(value, [&bytes](auto &member) { take(bytes, member); });
    }
}

} // namespace fenhao::spoolcodec
