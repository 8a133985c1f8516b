#pragma once

#include "core/funds/channelledger.h"

namespace fenhao {

/// Returns the life of each of the channel's chargebacks, from its rows and its case. Runs inside a transaction.
std::vector<Dispute> disputesOf(Workspace &workspace, const ChannelLedger &ledger);

} // namespace fenhao
