#include "core/config/reach.h"

#include "core/base/json.h"
#include "core/base/sha256.h"
#include "core/config/connections/connectionsettings.h"
#include "core/config/connections/urlsecrets.h"

#include <QCoreApplication>

#include <ranges>

namespace fenhao {

QStringList Reach::files() const
{
    QStringList paths;
    for (const OptionSpec &spec : connection ? optionsOf(connection->connector) : std::span<const OptionSpec>()) {
        if (spec.kind == OptionSpec::Kind::File && connection->has(spec.option))
            paths << connection->text(spec.option);
    }
    // Kafka's client has settings of its own that name files.
    for (const auto &[key, value] : connection ? connection->pairs : std::map<QString, QString>()) {
        if (connection->connector == Connector::Kafka && (key.endsWith(u".location") || key.endsWith(u".keytab")))
            paths << value;
    }
    return paths;
}

QStringList Reach::secrets() const
{
    if (!connection)
        return {};
    QStringList texts;
    std::ranges::copy(connection->values | std::views::values, std::back_inserter(texts));
    std::ranges::copy(connection->pairs | std::views::values, std::back_inserter(texts));
    for (const QuerySecret &own : querySecretsOf(connection->text(Option::Url)))
        texts << own.secret.toText();
    QStringList names;
    for (const QString &text : std::as_const(texts)) {
        if (const std::optional<SecretName> secret = SecretName::fromText(text))
            names << secret->store + u':' + secret->name;
    }
    names.removeDuplicates();
    return names;
}

QString Reach::fingerprint() const
{
    // A folder that may be read is not thereby one that may be written.
    if (!connection)
        return toQString(Sha256::of((purpose == Purpose::Feed ? "" : "write ") + path.toStdString()));
    Connection decisive = *connection;
    for (const Option option : {Option::Timeout, Option::Interval, Option::After, Option::PerSecond, Option::Profile})
        decisive.values.erase(option);
    return toQString(
        Sha256::of(std::to_string(static_cast<int>(decisive.connector)) + dump(connectionToJson(decisive))));
}

std::vector<Reach> reachOf(const Config &config)
{
    std::vector<Reach> all;
    const auto add = [&all](Reach::Purpose purpose, const std::string &name,
                            const std::optional<Connection> &connection, const QString &path = {}) {
        if (connection || !path.isEmpty())
            all.push_back({purpose, name, connection, path});
    };
    for (const FeedConfig &feed : config.feeds) {
        add(Reach::Purpose::Feed, feed.name, feed.connection, feed.path);
        add(Reach::Purpose::Callbacks, feed.name, feed.callbacks);
    }
    for (const auto &[name, channel] : config.channels) {
        for (const Side side : allOf<Side>()) {
            add(Reach::Purpose::Recheck, name, channel.recheck.sources[side]);
            add(Reach::Purpose::Fetch, name, channel.fetch[side]);
        }
    }
    add(Reach::Purpose::Pool, {}, config.poolRedis);
    add(Reach::Purpose::Outbox, {}, config.outbox);
    add(Reach::Purpose::Backups, {}, {}, config.upkeep.backupFolder);
    add(Reach::Purpose::Archives, {}, {}, config.upkeep.archiveFolder);
    for (const Connection &webhook : config.alerts.webhooks)
        add(Reach::Purpose::Alerts, {}, webhook);
    return all;
}

void refuseClearSecrets(const Config &config, const Config &before)
{
    const auto urlOf = [](const Reach &reach) {
        return reach.connection ? reach.connection->text(Option::Url) : QString();
    };
    const std::vector<Reach> stored = reachOf(before);
    for (const Reach &reach : reachOf(config)) {
        const QString parameter = clearSecretIn(urlOf(reach));
        if (!parameter.isEmpty() && std::ranges::count(stored, urlOf(reach), urlOf) == 0)
            throw Failure(QCoreApplication::translate(
                              "Config", "%1: the value of “%2” in the URL would be stored in clear. Say where it is "
                                        "kept instead, as %2=env:NAME, %2=keychain:NAME or %2=file:PATH.")
                              .arg(reach.address(), parameter));
    }
}

} // namespace fenhao
