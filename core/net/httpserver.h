#pragma once

#include <QCoreApplication>
#include <QHostAddress>
#include <QSslConfiguration>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

class QTcpServer;

namespace fenhao {

/// Serves HTTP/1.1 within limits. Qt's own server reads a body of any size before it can be refused.
/// One thread, with an event loop.
class HttpServer
{
    Q_DECLARE_TR_FUNCTIONS(HttpServer)

public:
    struct Request
    {
        std::string method;
        std::string target;
        /// The headers are keyed by their names in lower case.
        std::map<std::string, std::string> headers;
        std::string body{};
    };

    struct Response
    {
        int status = 200;
        std::string body{};
        std::vector<std::pair<std::string, std::string>> headers{{"Content-Type", "text/plain; charset=utf-8"}};
    };

    /// The callback may be called after serve() has returned. It does nothing once the client has gone.
    using Respond = std::function<void(const Response &)>;

    struct Service
    {
        std::function<void(const Request &, const Respond &)> serve;
        /// Sees a request before its body is read, and may refuse it.
        std::function<std::optional<Response>(const Request &)> screen{};
        std::uint64_t maxBodyBytes = 0;
    };

    /// `address` is as parseListenAddress() takes it. Throws Failure.
    HttpServer(const QString &address, Service service, const std::optional<QSslConfiguration> &tls = {});
    /// With port 0 the system chooses one.
    HttpServer(const QHostAddress &host, quint16 port, Service service);
    ~HttpServer();
    Q_DISABLE_COPY_MOVE(HttpServer)

    quint16 port() const;

private:
    class Session;

    void listen(const QHostAddress &host, quint16 port, const QString &address);

    Service m_service;
    int m_sessions = 0;
    std::unique_ptr<QTcpServer> m_server;
};

} // namespace fenhao
