#pragma once

#include "core/config/config.h"

#include <QStringList>

namespace fenhao {

/// One thing outside the workspace that running it would read or talk to.
struct Reach
{
    enum class Purpose : std::uint8_t { Feed, Recheck, Pool, Alerts };

    Purpose purpose = Purpose::Feed;
    /// The feed's or the channel's.
    std::string name;
    /// A file feed or a folder has a path instead.
    std::optional<Connection> connection;
    QString path{};

    QString address() const { return connection ? connection->address() : path; }
    /// The keys, certificates and other files that it reads.
    QStringList files() const;
    /// Where each secret that it sends is kept, such as `env:SHOP_TOKEN`.
    QStringList secrets() const;
    /// It changes when any setting that decides what is read, or where that is sent, does.
    QString fingerprint() const;
};

std::vector<Reach> reachOf(const Config &config);
/// Throws Failure if a URL that `before` did not have holds a secret in clear. What is stored stays for good, so a
/// configuration that has one already still has to be read.
void refuseClearSecrets(const Config &config, const Config &before);

} // namespace fenhao
