#include "tests/support/serverprocess.h"

#include "core/base/result.h"

namespace fenhao::test {

ServerProcess::ServerProcess(const Cli &cli, QString workspace)
    : m_cli(cli)
    , m_workspace(std::move(workspace))
{
    // A client has to have the server's version.
    QCoreApplication::setApplicationVersion(cli.run({"--version"}).out.trimmed().section(' ', -1));
    start();
}

void ServerProcess::start()
{
    m_cli.start(m_process, {"serve", m_workspace, "--listen", QString::number(m_port)});
    if (!m_process.waitForReadyRead(120'000))
        throw Failure("the server did not start: " + m_process.readAllStandardError());
    m_trust.fingerprint = m_process.readAll().trimmed().split(' ').last();
}

void ServerProcess::kill()
{
    m_process.kill();
    m_process.waitForFinished();
}

} // namespace fenhao::test
