#include "core/host/localworkbench.h"

#include "core/evidence/backup.h"
#include "core/host/routes.h"

namespace fenhao {

LocalWorkbench::LocalWorkbench(std::shared_ptr<WorkspaceHost> host, std::optional<RemoteCaller> remote)
    : m_host(std::move(host))
    , m_signedIn(std::make_shared<SignedIn>(std::move(remote)))
{
    m_host->listen(this, [this](Topics topics) { emit changed(topics); });
}

LocalWorkbench::LocalWorkbench(const QString &path, Consent consent)
    : LocalWorkbench(std::make_shared<WorkspaceHost>(path, std::move(consent)))
{}

LocalWorkbench::~LocalWorkbench()
{
    m_host->forget(this);
}

QString LocalWorkbench::location() const
{
    return m_host->location().path();
}

void LocalWorkbench::submit(Request request)
{
    Routes::all().dispatch(*m_host, m_signedIn, std::move(request));
}

std::unique_ptr<Workbench> LocalWorkspaces::open(const QString &location, Consent consent)
{
    return std::make_unique<LocalWorkbench>(location, std::move(consent));
}

Job<void> LocalWorkspaces::create(const QString &path, const Config &config)
{
    return runIn(*QThreadPool::globalInstance(), [path, config] { Workspace::create(path, config, operatorAct()); });
}

Job<Verification> LocalWorkspaces::restore(const QString &backupPath, const QString &path)
{
    return runIn(*QThreadPool::globalInstance(), [backupPath, path](const ProgressReport &progress) {
        return Backup::restore(backupPath, path, operatorAct(), progress);
    });
}

} // namespace fenhao
