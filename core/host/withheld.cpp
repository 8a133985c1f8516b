#include "core/host/withheld.h"

#include <QUrl>

namespace fenhao {

namespace {

void clearRaw(auto &records)
{
    for (auto &record : records)
        record.raw.clear();
}

/// Leaves what people need in order to see where records come from.
void clearSecrets(std::optional<Connection> &connection)
{
    if (!connection)
        return;
    // A webhook's URL can be the name of a secret, or have its key in its path.
    if (const QUrl url(connection->text(Option::Url)); connection->has(Option::Url))
        connection->values[Option::Url] =
            url.host().isEmpty() ? QString()
                                 : url.toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery);
    connection->pairs.clear();
    for (const OptionSpec &spec : optionsOf(connection->connector)) {
        if (spec.kind == OptionSpec::Kind::Secret || spec.kind == OptionSpec::Kind::File)
            connection->values.erase(spec.option);
    }
}

void clearSecrets(ChannelConfig &channel)
{
    for (std::optional<Connection> &source : channel.recheck.sources.values)
        clearSecrets(source);
    for (std::optional<Connection> &source : channel.fetch.values)
        clearSecrets(source);
}

/// Whoever opens the file itself can read its configuration anyway.
bool maySeeConnections(const CallContext &caller)
{
    return !caller.session().remote() || caller.may(Right::Administer);
}

} // namespace

QuarantineRow shownTo(const CallContext &caller, QuarantineRow row)
{
    if (!caller.may(Right::SeeRaw))
        row.raw.clear();
    return row;
}

Hits shownTo(const CallContext &caller, Hits hits)
{
    if (!caller.may(Right::SeeRaw))
        clearRaw(hits.quarantined);
    return hits;
}

Dossier shownTo(const CallContext &caller, Dossier dossier)
{
    if (!caller.may(Right::SeeRaw)) {
        clearRaw(dossier.evidence);
        clearRaw(dossier.withdrawn);
        clearRaw(dossier.quarantined);
    }
    if (!maySeeConnections(caller))
        clearSecrets(dossier.channel);
    if (!caller.may(Right::SeeBooks))
        dossier.fundRows.clear();
    if (const Operator person = caller.person(); dossier.caseRow && !person.isToken)
        dossier.alsoOpenBy = caller.host().presence().look(dossier.caseRow->id, person.name);
    return dossier;
}

WorkspaceStatus shownTo(const CallContext &caller, WorkspaceStatus status)
{
    if (maySeeConnections(caller))
        return status;
    Config &config = status.config;
    for (FeedConfig &feed : config.feeds) {
        clearSecrets(feed.connection);
        clearSecrets(feed.callbacks);
    }
    for (auto &[name, channel] : config.channels)
        clearSecrets(channel);
    clearSecrets(config.poolRedis);
    clearSecrets(config.outbox);
    if (!caller.may(Right::SeeBooks))
        config.upkeep = {};
    for (Connection &webhook : config.alerts.webhooks) {
        std::optional own = webhook;
        clearSecrets(own);
        webhook = *own;
    }
    return status;
}

QuarantineFilter allowedFor(const CallContext &caller, QuarantineFilter filter)
{
    filter.inRaw = caller.may(Right::SeeRaw);
    return filter;
}

DayRow shownTo(const CallContext &caller, DayRow row)
{
    if (!row.archivePath.isEmpty() && !caller.may(Right::SeeBooks))
        row.archivePath.clear();
    return row;
}

} // namespace fenhao
