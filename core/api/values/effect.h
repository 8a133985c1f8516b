#pragma once

#include "core/api/values/daykey.h"
#include "core/api/values/reasons.h"

#include <map>
#include <set>

namespace fenhao {

/// What importing or withdrawing some records changes.
struct Effect
{
    /// The verdict is empty for a key that does not exist at that point.
    using MaybeVerdict = std::optional<Verdict>;

    std::int64_t records = 0;
    /// This sums the unsigned amounts of the events and chargebacks among the records.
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

bool needsApproval(const Effect &effect, const CasePolicy &policy);

} // namespace fenhao
