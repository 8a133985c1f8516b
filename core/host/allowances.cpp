#include "core/host/allowances.h"

#include "core/config/reach.h"

#include <QDir>
#include <QRegularExpression>

namespace fenhao {

namespace {

bool mayReachAnything(const CallContext &caller)
{
    const std::optional<RemoteCaller> &remote = caller.session().remote();
    return !remote || remote->allowed.anyConnection;
}

/// A fingerprint covers only the settings that the connector has, and one that came over the wire can have others.
bool hasOnlyOwnSettings(const Connection &connection)
{
    const std::span<const OptionSpec> specs = optionsOf(connection.connector);
    const auto isOwn = [specs](const auto &value) {
        return std::ranges::count(specs, value.first, &OptionSpec::option) > 0;
    };
    return std::ranges::all_of(connection.values, isOwn) &&
           (connection.pairs.empty() || std::ranges::count(specs, OptionSpec::Kind::Pairs, &OptionSpec::kind) > 0);
}

} // namespace

void requireAllowedReach(const CallContext &caller, const Config &wanted)
{
    if (mayReachAnything(caller))
        return;
    const std::vector<Reach> stored = reachOf(caller.workspace().configs().latest());
    for (const Reach &reach : reachOf(wanted)) {
        if (std::ranges::count(stored, reach.fingerprint(), &Reach::fingerprint) == 0 ||
            !hasOnlyOwnSettings(reach.connection.value_or(Connection())))
            throw Failure(WorkspaceHost::tr("%1: a new or changed connection has to be set up on the server itself.")
                              .arg(reach.address()),
                          ErrorCode::Forbidden);
    }
}

void requireAnyConnection(const CallContext &caller)
{
    if (!mayReachAnything(caller))
        throw Failure(WorkspaceHost::tr("Secrets have to be set up on the server itself."), ErrorCode::Forbidden);
}

QString archivePathFor(const CallContext &caller, const HostPath &file)
{
    const std::optional<RemoteCaller> &remote = caller.session().remote();
    if (!remote)
        return file.path;
    if (remote->allowed.archiveFolder.isEmpty())
        throw Failure(WorkspaceHost::tr("This server was started with no folder for archives."), ErrorCode::Forbidden);
    // The client's system may have either separator.
    static const QRegularExpression folders(QStringLiteral(R"(.*[/\\:])"),
                                            QRegularExpression::DotMatchesEverythingOption);
    const QString name = QString(file.path).remove(folders);
    if (name.startsWith(u'.') || name.contains(QChar::Null) || !name.endsWith(u".zip", Qt::CaseInsensitive))
        throw Failure(WorkspaceHost::tr("“%1” is not a name such as 2026-11-11.zip.").arg(name));
    return QDir(remote->allowed.archiveFolder).filePath(name);
}

PageRequest allowedPage(const CallContext &caller, const PageRequest &page)
{
    constexpr int kMostRows = 10'000;
    if (caller.session().remote() &&
        (std::min(page.before, page.after) < 0 || std::max(page.before, page.after) > kMostRows))
        throw Failure(WorkspaceHost::tr("A page has from 0 to %L1 rows on each side of its anchor.").arg(kMostRows));
    return page;
}

} // namespace fenhao
