#pragma once

#include <source_location>

namespace fenhao {

[[noreturn]] void failAssertion(const char *invariant, const std::source_location &place);

/// Checks an invariant, in a release build too. One that is broken throws, which rolls the transaction back, so a bug
/// stops its job before a wrong figure is stored.
inline void assertThat(bool holds, const char *invariant,
                       const std::source_location &place = std::source_location::current())
{
    if (!holds) [[unlikely]]
        failAssertion(invariant, place);
}

} // namespace fenhao
