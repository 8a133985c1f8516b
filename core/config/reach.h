#pragma once

#include "core/config/config.h"

#include <QStringList>

namespace fenhao {

/// One thing outside the workspace that running it would read or talk to.
struct Reach
{
    enum class Purpose : std::uint8_t { Feed, Recheck, Pool, Alerts, Callbacks, Fetch, Outbox, Backups, Archives };

    Purpose purpose = Purpose::Feed;
    /// The name of the feed, or of the channel that is rechecked or fetched for.
    std::string name;
    /// A file or a folder has a path instead.
    std::optional<Connection> connection;
    QString path{};

    QString address() const { return connection ? connection->address() : path; }
    /// The keys, certificates and other files that it reads.
    QStringList files() const;
    /// Where each secret that it sends is kept, such as `env:SHOP_TOKEN`.
    QStringList secrets() const;
    /// Returns a digest that changes with any setting that decides what is read or where it is sent.
    QString fingerprint() const;
};

std::vector<Reach> reachOf(const Config &config);
/// Throws Failure if a URL that `before` did not have holds a secret in clear. URLs that `before` has are let through,
/// since a stored configuration is permanent and must stay usable.
void refuseClearSecrets(const Config &config, const Config &before);

} // namespace fenhao
