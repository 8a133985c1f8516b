#pragma once

#include <QElapsedTimer>
#include <QTcpServer>

namespace fenhao::test {

/// A recheck source on loopback that says whatever the test tells it to.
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
    };

    HttpStub();

    QString url() const;

    Response response;
    std::vector<Request> requests;

private:
    void serve(QTcpSocket *socket);

    QElapsedTimer m_clock;
};

} // namespace fenhao::test
