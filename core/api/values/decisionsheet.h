#pragma once

#include "core/api/values/reasons.h"

#include <QStringList>

#include <map>

namespace fenhao {

/// What one row of a sheet decides.
struct ListedDecision
{
    CaseStamp seen;
    Reason reason = Reason::Other;
    QString note{};
};

/// The decisions in a table that people have filled in, before any is made.
struct DecisionSheet
{
    static constexpr std::size_t kMostRows = 10'000;

    std::vector<ListedDecision> decisions{};
    std::map<Reason, CaseTotals> byReason{};
    bool needsApproval = false;
    /// The rows that have a case and no decision.
    std::int64_t undecided = 0;
    /// There is one message for each row of the sheet whose decision cannot be made, with the row and the reason.
    QStringList problems{};
};

/// Listed decisions need a second person if any one of their reasons would for all of the cases together.
bool needsApproval(const std::map<Reason, CaseTotals> &byReason, const CasePolicy &policy);

} // namespace fenhao
