#include "tests/support/httpstub.h"

#include "core/net/httpserver.h"

#include <QByteArray>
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

QString HttpStub::base() const
{
    return QStringLiteral("http://127.0.0.1:%1").arg(serverPort());
}

QString HttpStub::url() const
{
    return base() + "/orders/{payment_no}?refund={refund_no}";
}

void HttpStub::cut()
{
    for (QTcpSocket *socket : findChildren<QTcpSocket *>())
        socket->abort();
}

void HttpStub::serve(QTcpSocket *socket)
{
    const QByteArray input = socket->peek(socket->bytesAvailable());
    const qsizetype headEnd = input.indexOf("\r\n\r\n");
    if (headEnd < 0)
        return;
    Request request{input.split(' ').value(1), m_clock.elapsed(), {}, input.mid(headEnd + 4), socket};
    for (const QByteArray &line : input.left(headEnd).split('\n').mid(1))
        request.headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
    if (request.body.size() < request.headers.value("content-length").toInt())
        return;
    socket->skip(input.size());
    requests.push_back(request);
    const Response own = handler ? handler(request) : response;
    if (own.status == 0)
        return;
    socket->write(QByteArray::fromStdString("HTTP/1.1 " + std::to_string(own.status) + " X\r\n" + own.headers +
                                            "Content-Length: " + std::to_string(own.body.size()) + "\r\n\r\n" +
                                            own.body));
}

} // namespace fenhao::test
