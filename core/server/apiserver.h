#pragma once

#include "core/server/gate.h"

#include <QHostAddress>
#include <QSslConfiguration>
#include <QThread>

namespace fenhao {

/// Serves a workspace over HTTPS, on a thread of its own, until it is destroyed.
class ApiServer
{
public:
    /// With port 0 the system chooses one. `gate` has to outlast the server. Throws Failure.
    ApiServer(Gate &gate, const QHostAddress &host, quint16 port, const QSslConfiguration &tls);
    ~ApiServer();
    Q_DISABLE_COPY_MOVE(ApiServer)

    quint16 port() const { return m_port; }

private:
    std::unique_ptr<QThread> m_thread;
    quint16 m_port = 0;
};

} // namespace fenhao
