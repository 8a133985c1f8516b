#pragma once

#include "core/api/values/totals.h"
#include "core/config/rulebook.h"
#include "core/matching/matcher.h"
#include "core/store/tables/activitytable.h"
#include "core/store/tables/comparisontable.h"

namespace fenhao {

class CrossKeyCheckPlanner;
class Workspace;

/// Judges a changed key and carries the result into its row, the totals and its case.
///
/// A commit calls readClosedDays(), and passes file() each changed key that PlainFiler left, all inside one write
/// transaction. file() subtracts what the key counted for before and adds what it counts for now, so the totals are
/// never summed afresh. Those changes wait in TotalsTable::pending() until flushTotals() or the end of the transaction,
/// and are dropped if it fails.
class VerdictWriter
{
public:
    /// `checkPlanner` may be null when keys are only judged again, which changes no amounts and so needs no checks
    /// across keys.
    VerdictWriter(Workspace &workspace, const RuleBook &rules, CrossKeyCheckPlanner *checkPlanner = nullptr)
        : m_workspace(workspace)
        , m_rules(rules)
        , m_checkPlanner(checkPlanner)
    {}

    /// Loads the closed days. Call it once in each transaction, before any key is filed.
    const std::vector<Closing> &readClosedDays();
    Matcher::Filing file(const KeyChange &change, Instant now) { return file(change, m_rules, now); }

    /// Files a key that was last judged under `rulesBefore`.
    Matcher::Filing file(const KeyChange &change, const RuleBook &rulesBefore, Instant now);

    /// Enters the change of a key on `day`, if that is closed.
    void notePostClose(Day day, const std::optional<KeyRow> &before, const KeyRow &after, Instant now);

private:
    bool wasCarriedOver(const Key &key, const Closing &closing);

    Workspace &m_workspace;
    const RuleBook &m_rules;
    CrossKeyCheckPlanner *m_checkPlanner;
    std::vector<Closing> m_closings;
    /// The keys that each closed day carried over, by the id of the comparison that it closed on. Each set is loaded on
    /// first use.
    std::map<std::int64_t, std::set<Key>> m_carriedOver;
};

/// Stores what the transaction has changed in the totals, adds that and `activity` to the charts, and looks for fee
/// drift.
void flushTotals(Workspace &workspace, const Config &config, std::map<std::string, Activity, std::less<>> activity,
                 Instant now);

} // namespace fenhao
