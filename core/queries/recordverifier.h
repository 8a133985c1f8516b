#pragma once

#include "core/api/values/verification.h"
#include "core/matching/staging.h"
#include "core/store/replay.h"
#include "core/store/workspace.h"

#include <QCoreApplication>

#include <set>

namespace fenhao {

/// Works out verdicts, totals and counts again from the raw records, and adds to `result` where the stored ones differ.
/// It serves for one call of checkAll() or checkDays().
class RecordVerifier
{
    Q_DECLARE_TR_FUNCTIONS(RecordVerifier)

public:
    RecordVerifier(Workspace &workspace, Verification &result);

    void checkAll(const ProgressReport &progress);
    /// `scope` has to take in all of `days`.
    void checkDays(const std::set<Day> &days, const Scope &scope, const ProgressReport &progress);
    /// Checks only that the totals leave nothing unexplained.
    void checkProof(const Totals &stored);

private:
    /// A close in a bundle, with what the records from before it come to.
    struct SealedDay
    {
        AuditEntry close;
        Edition edition = kCurrentEdition;
        Totals books{};
    };

    RecordCounts replay(const std::vector<RecordNo> &blocks, const RuleBook &rules, const ProgressReport &progress);
    void findSealedDays(const RuleBook &rules);
    void countAsSealed(std::span<const Event> events, std::span<const KeySorter::Tag> tags, const RuleBook &rules);
    void compare(const QString &what, std::int64_t stored, std::int64_t counted);
    void checkRejected(const StoredRecord &record);
    Judgement judgementOf(std::span<const Event> events, std::span<const KeySorter::Tag> tags, const RuleBook &rules,
                          const std::optional<KeyRow> &stored) const;
    void checkKey(std::span<const Event> events, std::span<const KeySorter::Tag> tags, const RuleBook &rules);
    void checkRow(const KeyRow &row, const KeyRow &stored);
    void checkTotals(const Totals &stored);

    Workspace &m_workspace;
    Verification &m_result;
    std::optional<Day> m_bundleDay;
    /// The keys of other days only share blocks with this one's, and may lack some of their records.
    std::optional<Day> m_onlyDay;
    std::map<std::string, SealedDay, std::less<>> m_sealedDays;
    Totals m_books;
    Chargebacks m_chargebacks;
    std::int64_t m_storedKeys = 0;
    std::uint64_t m_indexDigest = 0;
};

} // namespace fenhao
