#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace fenhao::test {

/// One of the project's own parsers, as the fuzzer sees it.
struct Parser
{
    /// It may refuse the bytes. It must not crash or hang, and throws std::logic_error if it contradicts itself.
    /// Returns whether it took them.
    std::function<bool(std::string_view)> parse;
    /// Good inputs to start from.
    std::vector<std::string> seeds;
};

const std::map<std::string, Parser> &parsers();

} // namespace fenhao::test
