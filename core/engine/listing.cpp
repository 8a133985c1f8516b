#include "core/engine/listing.h"

#include "core/store/workspace.h"

namespace fenhao {
namespace {

std::int64_t listOldest(Workspace &workspace, const std::string &channel, Instant now)
{
    UnlistedTable &unlisted = workspace.unlisted();
    const auto since = [&](Side side) { return unlisted.earliest(channel, side).value_or(Instant::max()); };
    const std::vector<RecordNo> records =
        unlisted.oldest(channel, std::ranges::min({Side::Business, Side::Channel}, {}, since));
    workspace.keys().list(records, now);
    return std::ssize(records);
}

} // namespace

bool listSomeKeys(Workspace &workspace, std::int64_t limit, Instant now)
{
    if (workspace.unlisted().isEmpty())
        return false;

    std::map<std::string, std::int64_t> waiting = workspace.totalsTable().countWaitingByChannel();
    for (const auto &[channel, unlisted] : workspace.unlisted().countByChannel()) {
        if (waiting[channel] - unlisted < limit)
            return listOldest(workspace, channel, now) > 0;
    }
    return false;
}

void listAllKeys(Workspace &workspace, const std::string &channel, Instant now, const ProgressReport &progress)
{
    std::map<std::string, std::int64_t> counts = workspace.read([&] { return workspace.unlisted().countByChannel(); });
    std::erase_if(counts, [&channel](const auto &own) { return !channel.empty() && own.first != channel; });
    std::int64_t total = 0;
    for (const auto &[name, keys] : counts)
        total += keys;
    std::int64_t done = 0;
    for (const auto &own : counts) {
        workspace.writeInTurns([&] {
            stepOf(progress, 0, 1)(done, total);
            const std::int64_t listed = listOldest(workspace, own.first, now);
            done += listed;
            return listed > 0;
        });
    }
}

} // namespace fenhao
