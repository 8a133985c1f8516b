#pragma once

#include "core/api/workspaces.h"
#include "core/host/remotecaller.h"

namespace fenhao {

class SignedIn;
class WorkspaceHost;

/// A session whose host is in this process. The last session of a host to be destroyed takes the host with it.
class LocalWorkbench final : public Workbench
{
    Q_OBJECT

public:
    explicit LocalWorkbench(std::shared_ptr<WorkspaceHost> host, std::optional<RemoteCaller> remote = {});
    /// It has a host of its own.
    explicit LocalWorkbench(const QString &path, Consent consent = {});
    ~LocalWorkbench() override;
    Q_DISABLE_COPY_MOVE(LocalWorkbench)

    QString location() const override;
    void submit(Request request) override;

private:
    std::shared_ptr<WorkspaceHost> m_host;
    /// Calls that are under way share it, and can outlast the session.
    std::shared_ptr<SignedIn> m_signedIn;
};

/// The workspaces on this computer.
class LocalWorkspaces : public Workspaces
{
public:
    std::unique_ptr<Workbench> open(const QString &location, Consent consent) override;
    Job<void> create(const QString &path, const Config &config) override;
    Job<Verification> restore(const QString &backupPath, const QString &path) override;
};

} // namespace fenhao
