#pragma once

#include "core/api/wire/transport.h"
#include "core/api/workbench.h"
#include "core/server/sessionendpoint.h"

namespace fenhao {

/// Joins a client to a session in the same process, by handing each frame straight over.
class MemoryTransport final : public Transport
{
public:
    explicit MemoryTransport(std::unique_ptr<Workbench> session)
        : m_session(std::move(session))
    {}

    void open(TakeFrame receive) override { m_endpoint.emplace(std::move(m_session), std::move(receive)); }
    void send(const QByteArray &frame) override { m_endpoint.value().receive(frame); }

private:
    std::unique_ptr<Workbench> m_session;
    std::optional<SessionEndpoint> m_endpoint;
};

} // namespace fenhao
