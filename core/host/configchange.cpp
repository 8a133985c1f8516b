#include "core/host/configchange.h"

#include "core/base/clock.h"
#include "core/base/timetext.h"
#include "core/config/rulebook.h"
#include "core/engine/filing.h"
#include "core/funds/tiefunds.h"
#include "core/host/allowances.h"
#include "core/store/index/retiredindex.h"
#include "core/store/sqlite/runlock.h"
#include "core/store/workspace.h"

#include <QFileInfo>

namespace fenhao {

namespace {

void requireArchivesFor(const RuleChange &change, Workspace &workspace)
{
    const Config config = workspace.configs().latest();
    for (const Day day : workspace.archives().days()) {
        const auto isReached = [&](const std::string &channel) {
            // A key of the day before can have an event just after the cut-off, and is read to find that out.
            const Day lastRead = day + std::chrono::days(change.reachesPlainKeys ? 1 : 0);
            return Calendar(config.channel(channel)).endOf(lastRead) > change.from &&
                   !workspace.totalsTable().read({channel, day, day}).tallies.empty();
        };
        if (std::ranges::none_of(change.channels, isReached))
            continue;
        if (const ArchiveRow row = workspace.archives().find(day).value();
            !QFileInfo::exists(workspace.archives().locate(row)))
            throw Failure(
                WorkspaceHost::tr("These rules reach back to %1, which needs the archive %2. It is not there.")
                    .arg(toQString(formatDay(day)), row.path));
    }
    for (const Retirement &retirement : workspace.retirements().all()) {
        if (retirement.until > change.from)
            RetiredIndex::open(retirement, workspace.archives());
    }
}

} // namespace

std::int64_t changeConfig(CallContext &context, std::int64_t seenVersion,
                          const std::function<void(Config &latest, const Config &seen)> &change,
                          std::optional<Day> firstDay)
{
    Workspace &workspace = context.workspace();
    const std::int64_t version = workspace.write([&] {
        if (seenVersion < 1 || seenVersion > workspace.configs().latestVersion())
            refuseStaleConfig();
        const Config present = workspace.configs().latest();
        Config config = present;
        change(config, workspace.configs().read(seenVersion));
        requireAllowedReach(context, config);

        if (config.cases.rules != workspace.policy().rules) // A rule is for the cases that open after it.
            workspace.cases().skipUnruled();
        workspace.configs().add(config, context.act(), firstDay);
        requireArchivesFor(ruleChangeBetween(present, workspace.configs().latest()), workspace);
        return workspace.configs().latestVersion();
    });
    // A running engine applies it by itself.
    if (!RunLock::holder(workspace.path())) {
        fileInbox(workspace);
        tieFundsIfAble(workspace, wallClock());
    }
    return version;
}

void refuseStaleConfig()
{
    throw Failure(WorkspaceHost::tr("Someone has changed the settings meanwhile, so nothing was stored. Look at "
                                    "theirs, and make your change again."),
                  ErrorCode::Stale);
}

} // namespace fenhao
