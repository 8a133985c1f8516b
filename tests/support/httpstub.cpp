#include "tests/support/httpstub.h"

#include <QTcpSocket>

namespace fenhao::test {

HttpStub::HttpStub()
{
    if (!listen(QHostAddress::LocalHost))
        qFatal("the stub cannot listen on loopback");
    m_clock.start();
    connect(this, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket *socket = nextPendingConnection())
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] { serve(socket); });
    });
}

QString HttpStub::url() const
{
    return QStringLiteral("http://127.0.0.1:%1/orders/{payment_no}?refund={refund_no}").arg(serverPort());
}

void HttpStub::serve(QTcpSocket *socket)
{
    if (!socket->peek(socket->bytesAvailable()).contains("\r\n\r\n"))
        return;
    requests.push_back({socket->readAll().split(' ').value(1), m_clock.elapsed()});
    if (response.status == 0)
        return;
    socket->write(QByteArray::fromStdString(
        "HTTP/1.1 " + std::to_string(response.status) + " X\r\n" + response.headers +
        "Content-Length: " + std::to_string(response.body.size()) + "\r\n\r\n" + response.body));
}

} // namespace fenhao::test
