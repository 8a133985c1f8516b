#pragma once

#include "core/api/values/daykey.h"
#include "core/api/values/reasons.h"

#include <map>
#include <set>

namespace fenhao {

/// What one channel's keys come to once some files are imported. Only the keys that the files have are counted.
struct ChannelTrial
{
    /// The payments and refunds that succeeded, and their sum with refunds taken off.
    PerSide<std::int64_t> rows;
    PerSide<Amounts> sums;
    EnumArray<Verdict, std::int64_t> verdicts;
    /// How many keys differ in each field.
    EnumArray<Field, std::int64_t> fields;
};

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
    /// It is filled in only for an import.
    std::map<std::string, ChannelTrial> channels;
    CaseTotals casesClosed;
    /// These cases already have a decision, so they are left open for a person to reverse it.
    CaseTotals casesFlagged;
    std::set<DayKey> days;
    std::set<DayKey> closedDays;

    Amounts atRiskInCases() const;
};

bool needsApproval(const Effect &effect, const CasePolicy &policy);

} // namespace fenhao
