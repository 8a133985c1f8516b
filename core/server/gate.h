#pragma once

#include "core/api/values/operator.h"
#include "core/api/workbench.h"
#include "core/host/remotecaller.h"

namespace fenhao {

class Workspace;
class WorkspaceHost;

/// Stands between a server and its workspace. Only the server's thread calls it.
class Gate
{
public:
    Gate() = default;
    virtual ~Gate() = default;
    Q_DISABLE_COPY_MOVE(Gate)

    /// Returns whose token this is at this moment, if anyone's. It must be quick. Throws Failure.
    virtual std::optional<Operator> identify(const std::string &token) = 0;
    /// Returns the session in which this caller's calls are made.
    virtual std::shared_ptr<Workbench> sessionOf(const std::string &token, const QString &address) = 0;
};

/// Lets in the workspace's operators and tokens.
class HostGate final : public Gate
{
public:
    HostGate(std::shared_ptr<WorkspaceHost> host, Allowances allowed);
    ~HostGate() override;
    Q_DISABLE_COPY_MOVE(HostGate)

    std::optional<Operator> identify(const std::string &token) override;
    std::shared_ptr<Workbench> sessionOf(const std::string &token, const QString &address) override;

private:
    std::shared_ptr<WorkspaceHost> m_host;
    Allowances m_allowed;
    std::unique_ptr<Workspace> m_workspace;
};

} // namespace fenhao
