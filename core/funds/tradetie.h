#pragma once

#include "core/base/progress.h"
#include "core/funds/channelfiles.h"
#include "core/funds/openitems.h"

namespace fenhao {

/// Ties one channel's trades to the rows of its statements, for the days whose files have changed, and then stores what
/// is left open. Runs outside any transaction, and only one may run on a workspace at a time. If it is cut short, the
/// next run does those days again. Throws Failure.
void tieTrades(Workspace &workspace, const Config &config, const ChannelFiles &files, const ProgressReport &progress);

/// Visits the open items as they are stored. Runs inside a transaction.
void forEachOpenItem(Workspace &workspace, const Config &config, const ChannelFiles &files,
                     const OpenItems::Visit &visit);

} // namespace fenhao
