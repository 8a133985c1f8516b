#pragma once

#include "core/base/instant.h"

#include <QTcpServer>
#include <QThread>

#include <atomic>

namespace fenhao::test {

/// A network between clients and a server on loopback, with a thread of its own. It counts, delays, stalls and cuts.
class Relay
{
public:
    enum class Way : std::uint8_t { Up, Down };

    /// `delay` is added in each direction.
    explicit Relay(quint16 serverPort, Duration delay = {});
    ~Relay();
    Q_DISABLE_COPY_MOVE(Relay)

    QString address() const { return QString("https://127.0.0.1:%1").arg(m_port); }
    std::int64_t bytes(Way way) const { return way == Way::Up ? m_up : m_down; }

    /// Nothing more gets through once this many further bytes have gone that way.
    void stallAfter(Way way, std::int64_t further);
    bool isStalled() const { return m_isStalled; }
    /// Drops every connection, and lets new ones through.
    void cut();

private:
    void accept();
    void forward(QTcpSocket *from, QTcpSocket *to, Way way);
    void inThread(const std::function<void()> &work);

    quint16 m_serverPort;
    Duration m_delay;
    quint16 m_port = 0;
    std::atomic<std::int64_t> m_up = 0;
    std::atomic<std::int64_t> m_down = 0;
    std::optional<std::pair<Way, std::int64_t>> m_stallAt;
    std::atomic_bool m_isStalled = false;
    QThread m_thread;
    QTcpServer *m_server = new QTcpServer;
};

} // namespace fenhao::test
