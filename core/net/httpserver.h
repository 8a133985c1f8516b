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
        QString peer{};

        /// Returns nothing for a header that is absent.
        std::string header(const std::string &name) const;
    };

    /// The open end of a response that goes on. Its functions may be called after the client has gone.
    struct Outlet
    {
        /// Returns false once the client has gone, or has fallen too far behind and been dropped.
        std::function<bool(std::string_view)> send;
        std::function<void()> close;
    };

    struct Response
    {
        int status = 200;
        std::string body{};
        std::vector<std::pair<std::string, std::string>> headers{{"Content-Type", "text/plain; charset=utf-8"}};
        /// Either of these takes the place of the body. A file is sent as fast as the client reads it.
        QString file{};
        std::function<void(Outlet)> goOn{};
    };

    /// The callback may be called after serve() has returned. It does nothing once the client has gone.
    using Respond = std::function<void(const Response &)>;

    /// How one request's body is received.
    struct BodyPlan
    {
        std::uint64_t maxBytes = 0;
        /// If they are set, `take` gets each piece in place of the request, and `finish` answers in place of serve().
        /// `take` returns false to end the request early.
        std::function<bool(std::string_view)> take{};
        std::function<Response()> finish{};
    };

    struct Service
    {
        std::function<void(const Request &, const Respond &)> serve;
        /// Sees a request before its body is read, and may refuse it.
        std::function<std::optional<Response>(const Request &)> screen{};
        std::uint64_t maxBodyBytes = 0;
        /// It is asked once screen() has passed a request. Without it, each body is kept whole, up to `maxBodyBytes`.
        std::function<BodyPlan(const Request &)> planBody{};
        /// Without this, an answer is due within the same half minute as its request.
        bool answersAtLength = false;
        int mostSessions = 256;
    };

    /// `address` is as parseListenAddress() takes it. Throws Failure.
    HttpServer(const QString &address, Service service, const std::optional<QSslConfiguration> &tls = {});
    /// With port 0 the system chooses one.
    HttpServer(const QHostAddress &host, quint16 port, Service service,
               const std::optional<QSslConfiguration> &tls = {});
    ~HttpServer();
    Q_DISABLE_COPY_MOVE(HttpServer)

    quint16 port() const;

private:
    class Session;

    void listen(const QHostAddress &host, quint16 port, const QString &address,
                const std::optional<QSslConfiguration> &tls);

    Service m_service;
    int m_sessions = 0;
    std::unique_ptr<QTcpServer> m_server;
};

} // namespace fenhao
