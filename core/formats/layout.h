#pragma once

#include "core/config/mappings/notation.h"
#include "core/formats/spelling.h"

#include <vector>

namespace fenhao {

/// Which channel a row goes to when it names a merchant account.
enum class Routing : std::uint8_t {
    /// The file's.
    None,
    /// The one that lists the account, or else the file's.
    Listed,
    /// The one that lists the account, or else one named after the file's and the account.
    Apart
};
constexpr auto namesOf(Routing)
{
    return names("none", "listed", "apart");
}

/// What was learnt from the top of a file, with which any of its rows can be read by itself, then or years later.
struct Layout
{
    Format format = Format::JsonLines;
    /// The mapping of a table or of JSON.
    std::string mapping{};
    std::vector<std::string> header{};
    char separator = ',';
    /// As the file showed it. What the mapping sets comes first.
    Spelling spelling{};
    /// A day near the rows', for dates that have no year.
    Day near{};
    /// How many values a row has, with the empty ones at its end. Zero allows any number of those.
    std::size_t width = 0;
    /// Some ids have decimals that are not zero, so `.0` is a true part of the others.
    bool exactIds = false;
    /// The ids whose digits after the fifteenth a spreadsheet has turned into zeros.
    FieldSet roundedIds{};
    Routing routing = Routing::None;

    /// Empty for the contract's own JSON.
    std::string toText() const;
    static Layout fromText(const std::string &text);
};

} // namespace fenhao
