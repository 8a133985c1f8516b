#include "core/server/gate.h"

#include "core/host/callcontext.h"
#include "core/host/localworkbench.h"

namespace fenhao {

HostGate::HostGate(std::shared_ptr<WorkspaceHost> host, Allowances allowed)
    : m_host(std::move(host))
    , m_allowed(std::move(allowed))
    , m_workspace(std::make_unique<Workspace>(m_host->location().workspacePath()))
{}

HostGate::~HostGate() = default;

std::optional<Operator> HostGate::identify(const std::string &token)
{
    return m_workspace->read([&] {
        return Roster(*m_workspace).identify(SignedIn(RemoteCaller{token, {}}).credentials());
    });
}

std::shared_ptr<Workbench> HostGate::sessionOf(const std::string &token, const QString &address)
{
    return std::make_shared<LocalWorkbench>(m_host, RemoteCaller{token, address, m_allowed});
}

} // namespace fenhao
