#pragma once

#include "core/api/values/caserow.h"
#include "core/api/values/keyrow.h"
#include "core/api/values/quarantinerow.h"

#include <QStringList>

namespace fenhao {

/// A stretch of time, with both ends included.
struct Period
{
    Instant from;
    Instant to;
};

struct AmountAndTime
{
    Minor amount = 0;
    Period period;
};

/// The last digits of a number, which a customer can read out where the whole is too long.
struct NumberEnding
{
    std::string digits;
    /// The period is empty if no day was typed.
    std::optional<Period> period;
    /// Whether the digits were typed with `*`, `…` or a word such as `ending` before them.
    bool isMarked = false;
};

struct Search
{
    /// A number of any kind, the last digits of one, or an amount and a rough time.
    QString text;
    /// A search for last digits covers these days, unless the text names its own.
    Scope days{};
};

/// What a search leads to.
struct Hits
{
    std::vector<KeyRow> keys;
    /// There are more keys than one answer holds.
    bool truncated = false;
    std::vector<QuarantineRow> quarantined;
    /// Keys all of whose records were withdrawn.
    std::vector<Key> withdrawn;
    /// Cases with no key to lead to, such as a finding on a whole day or a ticket for a number that is not known.
    std::vector<CaseRow> findings;
    /// `around` or `ending` is set when the search was not for a whole number. Its times were read in `timeZone`.
    std::optional<AmountAndTime> around;
    std::optional<NumberEnding> ending;
    std::string timeZone;
    /// Where a list of numbers was pasted, this is how many it has, and `unknown` has those that lead nowhere.
    std::int64_t listed = 0;
    QStringList unknown;

    bool empty() const { return keys.empty() && quarantined.empty() && withdrawn.empty() && findings.empty(); }
};

} // namespace fenhao
