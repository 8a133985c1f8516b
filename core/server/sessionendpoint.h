#pragma once

#include "core/api/wire/message.h"
#include "core/api/wire/transport.h"
#include "core/api/workbench.h"

namespace fenhao {

/// The server's end of one client's connection. It turns frames into calls on a session, and their outcomes into
/// frames.
class SessionEndpoint
{
public:
    /// `send` is called in any thread, with one frame at a time, until this is destroyed.
    SessionEndpoint(std::unique_ptr<Workbench> session, TakeFrame send);
    ~SessionEndpoint();
    Q_DISABLE_COPY_MOVE(SessionEndpoint)

    /// It is safe in any thread. Throws Failure for a frame that cannot be read, after which the connection should be
    /// closed.
    void receive(const QByteArray &frame);

private:
    class Exchange;
    struct Shared;

    void start(const message::Call &call);

    /// Jobs that outlast the connection hold on to this, and so must not hold the session.
    std::shared_ptr<Shared> m_shared;
    std::unique_ptr<Workbench> m_session;
};

} // namespace fenhao
