#include "tests/support/relay.h"

#include <QTcpSocket>
#include <QTimer>

namespace fenhao::test {

Relay::Relay(quint16 serverPort, Duration delay)
    : m_serverPort(serverPort)
    , m_delay(delay)
{
    m_server->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_server, &QObject::deleteLater);
    QObject::connect(m_server, &QTcpServer::newConnection, m_server, [this] { accept(); });
    m_thread.start();
    inThread([this] {
        m_server->listen(QHostAddress::LocalHost);
        m_port = m_server->serverPort();
    });
}

Relay::~Relay()
{
    m_thread.quit();
    m_thread.wait();
}

void Relay::stallAfter(Way way, std::int64_t further)
{
    inThread([&] { m_stallAt = {way, bytes(way) + further}; });
}

void Relay::cut()
{
    inThread([this] {
        for (QTcpSocket *socket : m_server->findChildren<QTcpSocket *>())
            socket->abort();
        m_stallAt.reset();
        m_isStalled = false;
    });
}

void Relay::accept()
{
    while (QTcpSocket *client = m_server->nextPendingConnection()) {
        auto *server = new QTcpSocket(client);
        server->connectToHost(QHostAddress::LocalHost, m_serverPort);
        server->waitForConnected(2000); // Under Wine, a refusal does not end the wait.
        forward(client, server, Way::Up);
        forward(server, client, Way::Down);
        QObject::connect(client, &QTcpSocket::disconnected, client, &QObject::deleteLater);
        QObject::connect(server, &QTcpSocket::disconnected, client, [this, client] {
            if (!m_isStalled)
                client->disconnectFromHost();
        });
        if (server->state() != QAbstractSocket::ConnectedState)
            client->abort();
    }
}

void Relay::forward(QTcpSocket *from, QTcpSocket *to, Way way)
{
    to->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    QObject::connect(from, &QTcpSocket::readyRead, to, [=, this] {
        const QByteArray piece = from->readAll();
        (way == Way::Up ? m_up : m_down) += piece.size();
        m_isStalled = m_isStalled || (m_stallAt && bytes(m_stallAt->first) > m_stallAt->second);
        if (m_isStalled || !to->isOpen())
            return;
        if (m_delay == Duration())
            to->write(piece);
        else
            QTimer::singleShot(m_delay, Qt::PreciseTimer, to, [to, piece] { to->write(piece); });
    });
}

void Relay::inThread(const std::function<void()> &work)
{
    QMetaObject::invokeMethod(m_server, work, Qt::BlockingQueuedConnection);
}

} // namespace fenhao::test
