#pragma once

#include "core/client/remoteworkbench.h"
#include "core/host/localworkbench.h"
#include "core/server/memorytransport.h"

namespace fenhao::test {

/// Puts a client, the wire form and a server between the caller and a session.
inline std::unique_ptr<Workbench> overTheWire(std::unique_ptr<Workbench> session)
{
    const QString location = session->location();
    return std::make_unique<RemoteWorkbench>(location, std::make_unique<MemoryTransport>(std::move(session)));
}

class WiredWorkspaces final : public LocalWorkspaces
{
public:
    std::unique_ptr<Workbench> open(const QString &location, Consent consent) override
    {
        return overTheWire(LocalWorkspaces::open(location, std::move(consent)));
    }
};

} // namespace fenhao::test
