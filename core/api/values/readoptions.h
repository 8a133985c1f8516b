#pragma once

#include "core/base/instant.h"
#include "core/config/mappings/notation.h"
#include "core/model/vocabulary.h"

#include <string>

namespace fenhao {

/// What a person says about a file. Empty members are left to the file itself.
struct ReadOptions
{
    /// `side` and `channel` apply to rows that do not name their own.
    std::optional<Side> side{};
    std::string channel{};
    /// A Format's name, or a mapping's.
    std::string format{};
    std::string encoding{};
    DecimalMark decimalMark = DecimalMark::Auto;
    DateOrder dateOrder = DateOrder::Auto;
    /// The day that the file is for.
    std::optional<Day> day{};
    /// The account that a statement is of, where it names none.
    std::string account{};

    bool operator==(const ReadOptions &) const = default;
};

} // namespace fenhao
