#pragma once

#include <QElapsedTimer>
#include <QMap>
#include <QTcpServer>
#include <QTcpSocket>

#include <functional>
#include <vector>

namespace fenhao::test {

/// A web server on loopback that says whatever the test tells it to.
class HttpStub : public QTcpServer
{
public:
    struct Response
    {
        /// Zero never answers.
        int status = 404;
        std::string body{};
        std::string headers{};
    };

    struct Request
    {
        QByteArray target;
        qint64 arrivedMs = 0;
        /// By their names in lower case.
        QMap<QByteArray, QByteArray> headers{};
        QByteArray body{};
        QTcpSocket *socket = nullptr;
    };

    HttpStub();

    QString base() const;
    /// That of a recheck source.
    QString url() const;
    /// Drops every connection.
    void cut();

    Response response;
    /// In place of `response`.
    std::function<Response(const Request &)> handler;
    std::vector<Request> requests;

private:
    void serve(QTcpSocket *socket);

    QElapsedTimer m_clock;
};

} // namespace fenhao::test
