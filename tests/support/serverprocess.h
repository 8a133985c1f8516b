#pragma once

#include "core/client/serverlink.h"
#include "tests/support/cli.h"
#include "tests/support/servers.h"

namespace fenhao::test {

/// `fenhao-cli serve` on loopback, with the certificate that it makes for itself.
class ServerProcess
{
public:
    ServerProcess(const Cli &cli, QString workspace);
    ~ServerProcess() { kill(); }
    Q_DISABLE_COPY_MOVE(ServerProcess)

    quint16 port() const { return m_port; }
    QString address() const { return QString("https://127.0.0.1:%1").arg(m_port); }
    /// It has the fingerprint that the server printed when it was last started.
    const Trust &trust() const { return m_trust; }
    QProcess &process() { return m_process; }

    void start();
    void kill();

private:
    const Cli &m_cli;
    QString m_workspace;
    quint16 m_port = freePort();
    Trust m_trust;
    QProcess m_process;
};

} // namespace fenhao::test
