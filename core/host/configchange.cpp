#include "core/host/configchange.h"

#include "core/engine/reconciler.h"
#include "core/store/sqlite/runlock.h"

#include <QFileInfo>

namespace fenhao {

namespace {

/// Judging keys again reads every record. Without an archive it would fail, and the engine with it.
void requireArchivesFor(const Config &wanted, Workspace &workspace)
{
    const Config applied = workspace.configs().read(workspace.state().appliedConfig);
    const bool judgesAgain = std::ranges::any_of(workspace.watermarks().all(), [&](const Watermark &own) {
        return judgesOtherwise(applied.channel(own.channel), wanted.channel(own.channel));
    });
    for (const ArchiveRow &row : judgesAgain ? workspace.archives().all() : std::vector<ArchiveRow>()) {
        if (!QFileInfo::exists(workspace.archives().locate(row)))
            throw Failure(
                WorkspaceHost::tr("These rules judge every key again, which needs the archive %1. It is not there.")
                    .arg(row.path));
    }
}

} // namespace

std::int64_t changeConfig(CallContext &context, std::int64_t seenVersion,
                          const std::function<void(Config &latest, const Config &seen)> &change)
{
    Workspace &workspace = context.workspace();
    const std::int64_t version = workspace.write([&] {
        if (seenVersion < 1 || seenVersion > workspace.configs().latestVersion())
            refuseStaleConfig();
        Config config = workspace.configs().latest();
        change(config, workspace.configs().read(seenVersion));
        requireArchivesFor(config, workspace);
        if (config.cases.rules != workspace.policy().rules) // A rule is for the cases that open after it.
            workspace.cases().skipUnruled();
        workspace.configs().add(config, context.act());
        return workspace.configs().latestVersion();
    });
    // A running engine applies it by itself.
    if (const QString &path = context.host().location().path(); !RunLock::holder(path)) {
        const RunLock lock(path);
        const Reconciler applying(workspace, wallClock());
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
