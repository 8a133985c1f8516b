#pragma once

#include "core/net/httptransfer.h"

#include <QSocketNotifier>
#include <QTimer>

#include <functional>

namespace fenhao {

/// Runs many requests at once over connections that are kept open, in the event loop of its thread.
class HttpClient
{
public:
    using Done = std::function<void(const HttpResponse &)>;

    /// Throws Failure.
    explicit HttpClient(const Connection &connection);
    ~HttpClient();
    Q_DISABLE_COPY_MOVE(HttpClient)

    /// Calls `done` once, later, unless the client is destroyed first.
    void send(const HttpRequest &request, Done done);

private:
    struct Running
    {
        std::unique_ptr<HttpTransfer> transfer;
        Done done;
    };

    void watch(qintptr socket, int wanted);
    void act(qintptr socket, int happened);

    HttpSettings m_settings;
    std::map<void *, Running> m_running;
    /// The timer is also the parent of the socket notifiers.
    QTimer m_timer;
    std::map<std::pair<qintptr, QSocketNotifier::Type>, QSocketNotifier *> m_notifiers;
    std::unique_ptr<void, void (*)(void *)> m_multi;
};

} // namespace fenhao
