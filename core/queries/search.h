#pragma once

#include "core/api/values/keyrow.h"
#include "core/store/tables/casetable.h"
#include "core/store/tables/quarantinetable.h"
#include "core/wording/typedtext.h"

namespace fenhao {

class Workspace;

struct Search
{
    /// A number of any kind, the last digits of one, or an amount and a rough time.
    QString text;
    /// Last digits that come with no day are looked for on these.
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
    /// A case with no key to lead to, such as a finding on a whole day or a ticket for a number that is not known.
    std::optional<CaseRow> finding;
    /// What was searched, when it was not for a whole number, and the zone that its times were read in.
    std::optional<AmountAndTime> near;
    std::optional<NumberEnding> ending;
    std::string timeZone;

    bool empty() const { return keys.empty() && quarantined.empty() && withdrawn.empty() && !finding; }
};

/// The number without the spaces, quotes, punctuation and label that came with it.
QString bareNumber(const QString &typed);

/// These two run inside a transaction, and throw Failure.
/// `id` is a payment, refund, order or channel number, or a case's `#12`. Stray spaces and a backtick are forgiven.
Hits findById(Workspace &workspace, const QString &id);
/// Looks for an amount and a time, or for last digits. It reads the records of that time, which takes a moment.
Hits findRoughly(Workspace &workspace, const Search &search, Instant now);
/// Whether findRoughly() would have anything to look for.
bool isRough(const Search &search);

} // namespace fenhao
