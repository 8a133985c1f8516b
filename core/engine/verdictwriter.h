#pragma once

#include "core/api/values/totals.h"
#include "core/config/rulebook.h"
#include "core/matching/matcher.h"
#include "core/store/replay.h"
#include "core/store/tables/activitytable.h"
#include "core/store/tables/comparisontable.h"

namespace fenhao {

class CrossKeyCheckPlanner;

/// Judges a changed key and carries the result into its row, the totals and its case.
/// Everything runs inside a write transaction.
class VerdictWriter
{
public:
    /// Judging again moves no money, and needs no `kin`.
    VerdictWriter(Workspace &workspace, const RuleBook &rules, CrossKeyCheckPlanner *checkPlanner = nullptr)
        : m_workspace(workspace)
        , m_rules(rules)
        , m_checkPlanner(checkPlanner)
    {}

    /// Once in each transaction, before filing.
    void readClosedDays();
    /// A new key that matches exactly needs no row, unless it is late or on a closed day. Returns whether it needed
    /// none. It does not touch the database.
    bool fileExactPair(const KeyChange &change);
    Matcher::Filing file(const KeyChange &change, Instant now) { return file(change, m_rules, now); }
    /// Once in each transaction, after filing.
    void finish();

    /// Judges again every key of each channel whose verdicts or days could differ from those under `previous`.
    void rejudge(const RuleBook &previous, Instant now, const ProgressReport &progress);

private:
    /// An account's, with what would otherwise be looked up for each of them.
    struct ExactPairs
    {
        TotalsKey account;
        const Calendar *calendar = nullptr;
        const CompareRules *rules = nullptr;
        bool closed = false;
        PairSums sums{};
    };

    Matcher::Filing file(const KeyChange &change, const RuleBook &rulesBefore, Instant now);
    ExactPairs &pairsLike(const Event &event, Instant time);
    void notePostClose(const std::optional<KeyRow> &before, const KeyRow &after, Instant now);
    bool wasCarriedOver(const Key &key, const Closing &closing);

    Workspace &m_workspace;
    const RuleBook &m_rules;
    CrossKeyCheckPlanner *m_checkPlanner;
    std::vector<Closing> m_closings;
    /// By the comparison that a day closed on. Each is read when it is first needed.
    std::map<std::int64_t, std::set<Key>> m_carriedOver;
    std::vector<ExactPairs> m_pairs;
};

/// Stores what the transaction has changed in the totals, adds that and `activity` to the charts, and looks for fee
/// drift.
void closeBooks(Workspace &workspace, const Config &config, std::map<std::string, Activity, std::less<>> activity,
                Instant now);

} // namespace fenhao
