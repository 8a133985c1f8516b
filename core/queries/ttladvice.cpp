#include "core/queries/ttladvice.h"

#include "core/store/workspace.h"

namespace fenhao {

ChannelDelays readDelays(Workspace &workspace, Instant now)
{
    ChannelDelays delays;
    workspace.activity().forEach(ActivityTable::kCoarseSpan, now - std::chrono::days(kAdviceDays),
                                 [&delays](Instant /*start*/, const std::string &channel, const Activity &activity) {
                                     delays[channel] += activity.delays;
                                 });
    return delays;
}

} // namespace fenhao
