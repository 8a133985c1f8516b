#pragma once

#include "core/api/values/rejection.h"
#include "core/config/mappings/notation.h"
#include "core/formats/spelling.h"

#include <vector>

namespace fenhao {

/// Which channel a row goes to when it names a merchant account.
enum class Routing : std::uint8_t {
    /// Every row goes to the file's channel.
    None,
    /// The row goes to the channel that lists its account, or else to the file's channel.
    Listed,
    /// The row goes to the channel that lists its account, or else to one named `<file's channel>-<account>`.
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
    /// The name of the mapping, for a table or for JSON.
    std::string mapping{};
    std::vector<std::string> header{};
    char separator = ',';
    /// The spelling that was detected in the file. The mapping's own settings override it.
    Spelling spelling{};
    /// A date that has no year gets the year that puts it nearest to this day.
    Day around{};
    /// The most values that a row may have, counting empty ones at its end. Zero allows any number of empty ones.
    std::size_t width = 0;
    /// Some ids in the file have decimals that are not zero, so a trailing `.0` is part of an id and is kept.
    bool exactIds = false;
    /// The id fields in which a spreadsheet has turned the digits after the fifteenth into zeros.
    FieldSet roundedIds{};
    Routing routing = Routing::None;
    /// The rows are read for their column of refunds, and not as the payments that they also are.
    bool asRefunds = false;
    /// The records are callbacks that gave no event when they came, for this reason. Reading them again cannot change
    /// that, as it takes no key.
    std::optional<Flaw> setAside{};

    /// Returns an empty string for JSON Lines in Fenhao's own event format, which needs no layout.
    std::string toText() const;
    static Layout fromText(const std::string &text);
};

} // namespace fenhao
