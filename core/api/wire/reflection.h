#pragma once

#include "core/base/names.h"

#include <boost/core/type_name.hpp>
#include <boost/pfr/core.hpp>

#include <algorithm>
#include <source_location>
#include <string>
#include <utility>

namespace fenhao {

/// The names of members and enumerators, as the compiler knows them, so that a new one is written only once.
///
/// C++20 cannot list those names. But the compiler spells a template's argument out in the function's own name, and the
/// argument can be a pointer to a member, or an enumerator.
namespace reflection {

/// Returns the last identifier of a signature in snake case, or nothing if it ends in a number.
std::string lastWordOf(std::string_view signature);
/// Returns a type's name with only its letters and digits, and without the project's namespace.
std::string plainTypeName(const std::string &name);

/// No T is ever made. This only gives its members an address at compile time.
template <typename T>
union Unmade {
    constexpr Unmade()
        : nothing()
    {}
    constexpr ~Unmade() {} // NOLINT(modernize-use-equals-default): the default one is deleted for most T.

    char nothing;
    T value;
};

template <typename T>
inline constexpr Unmade<T> kUnmade{};

/// Clang takes a pointer to a member of an object as a template's argument only inside a struct.
template <typename T>
struct PointerTo
{
    const T *member;
};

template <auto Value>
const char *signatureWith()
{
    return std::source_location::current().function_name();
}

template <typename T, std::size_t... Place>
std::vector<std::string> namesOfMembers(std::index_sequence<Place...> /*places*/)
{
    const std::array<const char *, sizeof...(Place)> signatures{signatureWith<
        PointerTo<boost::pfr::tuple_element_t<Place, T>>{&boost::pfr::get<Place>(kUnmade<T>.value)}>()...};
    std::vector<std::string> words(signatures.size());
    std::ranges::transform(signatures, words.begin(), lastWordOf);
    return words;
}

template <typename E, std::size_t... Value>
std::vector<std::string> namesOfEnumerators(std::index_sequence<Value...> /*values*/)
{
    std::vector<std::string> words{lastWordOf(signatureWith<static_cast<E>(Value)>())...};
    while (words.back().empty())
        words.pop_back();
    return words;
}

} // namespace reflection

/// Returns the names of a struct's members in order, or of an enum's values by their numbers. A number that is no value
/// has an empty name.
template <typename T>
const std::vector<std::string> &wireNamesOf()
{
    constexpr std::size_t kMostEnumerators = 48;
    static const std::vector<std::string> words = [] {
        if constexpr (Named<T>)
            return std::vector<std::string>(kNames<T>.begin(), kNames<T>.end());
        else if constexpr (std::is_enum_v<T>)
            return reflection::namesOfEnumerators<T>(std::make_index_sequence<kMostEnumerators>());
        else
            return reflection::namesOfMembers<T>(std::make_index_sequence<boost::pfr::tuple_size_v<T>>());
    }();
    return words;
}

template <typename T>
std::string wireTypeName()
{
    return reflection::plainTypeName(boost::core::type_name<T>());
}

} // namespace fenhao
