#pragma once

#include "core/api/values/funds.h"

namespace fenhao {

class Workspace;

// These run inside a transaction.

/// Returns the rows that a figure sums, the earliest first. Each has the amount with which it counts in that figure.
FundRows listFundRows(Workspace &workspace, const FundRowFilter &filter);

/// Returns nothing if the key's channel has no statements, or no trade bill among them has the key.
std::optional<Settlement> settlementOf(Workspace &workspace, const Key &key, std::string_view channelTxnId, Day day);

/// Returns the rows that a case of the funds rests on.
std::vector<FundRow> evidenceOfFunds(Workspace &workspace, const CaseRow &row);

} // namespace fenhao
