#pragma once

#include "core/net/httpserver.h"
#include "core/server/gate.h"

#include <QTimer>

#include <list>

namespace fenhao {

/// Keeps the clients' streams of server-sent events. It lives in the server's thread.
///
/// An event names only the topics of a change, or the progress of the client's own call. The client then asks for what
/// it wants to show, so no event needs masking.
class EventHub : public QObject
{
public:
    static constexpr std::ptrdiff_t kMostOfAToken = 16;

    explicit EventHub(Gate &gate);

    void add(const std::string &token, HttpServer::Outlet outlet);
    void tellProgress(const std::string &token, const QUuid &exchange, int permille);

private:
    struct Stream
    {
        std::string token;
        HttpServer::Outlet outlet;
    };

    void note(Topics topics);
    void tellChanges();
    void sendToAll(std::string_view text);
    void dropStrangers();

    Gate &m_gate;
    /// This session makes no call, and only hears the host.
    std::shared_ptr<Workbench> m_ear;
    std::list<Stream> m_streams;
    Topics m_untold;
    QTimer m_gathering;
    QTimer m_heartbeat;
};

} // namespace fenhao
