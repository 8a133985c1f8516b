#pragma once

#include "core/client/remoteworkbench.h"
#include "core/host/localworkbench.h"
#include "core/server/apiserver.h"

namespace fenhao::test {

/// Returns the fingerprint of the certificate that every server in this process has.
QString serversFingerprint();

/// Puts a client, TLS on loopback and a server between the caller and a session. The server lets anyone into that
/// session.
std::unique_ptr<Workbench> overTheWire(std::unique_ptr<Workbench> session);

class WiredWorkspaces final : public LocalWorkspaces
{
public:
    std::unique_ptr<Workbench> open(const QString &location, Consent consent) override
    {
        return overTheWire(LocalWorkspaces::open(location, std::move(consent)));
    }
};

/// Adds an operator for each role, who is named for it. Each one's passphrase is `words of NAME`.
void addTeam(const QString &workspacePath);

/// A real server in this process, on a workspace that has operators.
class ServedWorkspace
{
public:
    explicit ServedWorkspace(const QString &path, Allowances allowed = {});

    const std::shared_ptr<WorkspaceHost> &host() const { return m_host; }
    quint16 port() const { return m_port; }
    QString address() const { return QString("https://127.0.0.1:%1").arg(m_port); }
    void stop() { m_server.reset(); }
    /// It listens on the same port as before.
    void start();

    std::unique_ptr<Workbench> signIn(const QString &name) const;

private:
    std::shared_ptr<WorkspaceHost> m_host;
    HostGate m_gate;
    std::optional<ApiServer> m_server;
    quint16 m_port = 0;
};

/// Returns a client that has signed in as one of addTeam()'s operators.
std::unique_ptr<Workbench> signedIn(const QString &address, const Trust &trust, const QString &name);

template <typename Call>
Call::Response answer(Workbench &session, Call call)
{
    return valueOrThrow(session.ask(std::move(call)).result());
}

/// Returns the name of the error's code, or `done`.
template <typename T>
QString outcomeOf(const Job<T> &job)
{
    const Result<T> result = job.result();
    return result ? QString("done") : toQString(nameOf(result.error().code));
}

} // namespace fenhao::test
