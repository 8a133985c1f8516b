#pragma once

#include "core/api/values/reasons.h"
#include "core/store/tables/importtable.h"

namespace fenhao {

struct AmendedKey;
class Workspace;

/// What importing or withdrawing some records changes.
struct Effect
{
    /// A key that is not there has none.
    using MaybeVerdict = std::optional<Verdict>;

    std::int64_t records = 0;
    /// The amounts of the events and chargebacks among them, with no sign.
    Amounts gross;
    /// The change in each side's total, by channel and currency.
    std::map<std::pair<std::string, Currency>, PerSide<Minor>> totals;
    /// The keys whose verdict, figures or day change, by their verdict before and after.
    std::map<std::pair<MaybeVerdict, MaybeVerdict>, std::int64_t> keys;
    CaseTotals casesClosed;
    /// These cases already have a decision, so they are left open for a person to reverse it.
    CaseTotals casesFlagged;
    std::set<DayKey> days;
    std::set<DayKey> closedDays;

    Amounts atRiskInCases() const;
};

/// Adds up an Effect key by key. Inside a transaction.
class EffectCounter
{
public:
    explicit EffectCounter(Workspace &workspace)
        : m_workspace(workspace)
    {}

    void countRecord(const tl::expected<Event, Rejection> &reading);
    void countKey(const AmendedKey &key);
    /// The same, with what new records do to the key's case.
    void countImportedKey(const AmendedKey &key);
    void countDay(const DayKey &day) { m_effect.days.insert(day); }
    /// A case that loses its cause.
    void countCase(const CaseRow &row);

    Effect result();

private:
    Workspace &m_workspace;
    Effect m_effect;
};

} // namespace fenhao
