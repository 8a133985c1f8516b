#pragma once

#include "core/api/workbench.h"

namespace fenhao {

/// Whether a workspace's location is a URL, and not a file.
bool isServerAddress(const QString &location);
/// Returns what a person has typed in the form `https://HOST:PORT`.
Result<QString> serverAddressFrom(const QString &typed);

/// Connects to the workspaces that servers run.
class Servers
{
public:
    Servers() = default;
    virtual ~Servers() = default;
    Q_DISABLE_COPY_MOVE(Servers)

    /// Gives the fingerprint of the server's certificate, or nothing if an authority of this computer vouches for it.
    virtual Job<QString> unknownFingerprint(const QString &address) = 0;
    /// It touches no network. Each call fails unless the server's certificate verifies, or has this fingerprint.
    virtual std::unique_ptr<Workbench> connectTo(const QString &address, const QString &fingerprint) = 0;
};

} // namespace fenhao
