#include "core/net/httpserver.h"

#include "core/config/connections/connectionsettings.h"
#include "core/formats/recordfields.h"

#include <QByteArray>
#include <QMetaObject>
#include <QNetworkProxy>
#include <QObject>
#include <QPointer>
#include <QSslServer>
#include <QTcpSocket>
#include <QTimer>
#include <Qt>

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

namespace fenhao {
namespace {

namespace http = boost::beast::http;
using namespace std::chrono_literals;

constexpr int kMostSessions = 256;
constexpr qint64 kSocketBufferBytes = 64LL * 1024;
/// This deadline covers a whole request and its answer, so that a slow client cannot hold on to a session.
constexpr Duration kPatience = 30s;
/// Closing with input unread would reset the connection, and the client would never see why it was refused. So the
/// socket lingers. Some clients read nothing until they have sent everything, so the time counts from the last input.
constexpr Duration kLinger = 2s;

} // namespace

/// One client's connection, which has one request under way at a time. Its socket owns it.
class HttpServer::Session : public QObject
{
public:
    Session(HttpServer &server, QTcpSocket *socket)
        : QObject(socket)
        , m_server(server)
        , m_socket(socket)
    {
        ++m_server.m_sessions;
        socket->setReadBufferSize(kSocketBufferBytes);
        connect(socket, &QTcpSocket::readyRead, this, &Session::read);
        connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        connect(&m_deadline, &QTimer::timeout, socket, &QObject::deleteLater);
        connect(&m_linger, &QTimer::timeout, socket, &QObject::deleteLater);
        expectRequest();
    }

    ~Session() override { --m_server.m_sessions; }
    Q_DISABLE_COPY_MOVE(Session)

private:
    enum class State : std::uint8_t { Head, Body, Serving, Closing };

    void expectRequest()
    {
        m_state = State::Head;
        m_parser.emplace().body_limit(m_server.m_service.maxBodyBytes);
        m_deadline.start(kPatience);
        if (!m_input.isEmpty() || m_socket->bytesAvailable() > 0)
            QMetaObject::invokeMethod(this, &Session::read, Qt::QueuedConnection);
    }

    bool isReading() const { return m_state == State::Head || m_state == State::Body; }

    void read()
    {
        if (m_state == State::Closing) {
            m_socket->skip(m_socket->bytesAvailable());
            m_linger.start(kLinger);
        }
        if (isReading())
            m_input += m_socket->readAll();
        while (isReading() && !m_input.isEmpty()) {
            boost::beast::error_code error;
            const boost::asio::const_buffer input(m_input.constData(), static_cast<std::size_t>(m_input.size()));
            m_input.remove(0, static_cast<qsizetype>(m_parser->put(input, error)));
            if (error == http::error::need_more && m_input.size() <= 2 * kSocketBufferBytes)
                return;
            if (error) {
                answer({error == http::error::body_limit ? 413 : 400, error.message()}, false);
                return;
            }
            if (m_state == State::Head)
                screen();
            if (m_state == State::Body && m_parser->is_done())
                serve();
        }
    }

    void screen()
    {
        const auto &message = m_parser->get();
        m_request = {std::string(message.method_string()), std::string(message.target()), {}};
        for (const auto &field : message)
            m_request.headers[asciiLower(std::string(field.name_string()))] = std::string(field.value());
        m_state = State::Body;
        const auto &screen = m_server.m_service.screen;
        if (const std::optional<Response> refusal = screen ? screen(m_request) : std::nullopt)
            answer(*refusal, false);
        else if (m_request.headers.contains("expect"))
            m_socket->write("HTTP/1.1 100 Continue\r\n\r\n");
    }

    void serve()
    {
        m_state = State::Serving;
        m_request.body = std::move(m_parser->get().body());
        m_server.m_service.serve(std::exchange(m_request, {}), [self = QPointer(this)](const Response &response) {
            if (self)
                self->answer(response, self->m_parser->keep_alive());
        });
    }

    void answer(const Response &response, bool keepAlive)
    {
        std::string text = "HTTP/1.1 " + std::to_string(response.status) + ' ' +
                           std::string(http::obsolete_reason(static_cast<http::status>(response.status))) + "\r\n";
        for (const auto &[name, value] : response.headers)
            text.append(name).append(": ").append(value).append("\r\n");
        text.append(keepAlive ? "" : "Connection: close\r\n").append("Content-Length: ");
        text.append(std::to_string(response.body.size())).append("\r\n\r\n").append(response.body);
        m_socket->write(text.data(), std::ssize(text));
        m_socket->flush();
        if (keepAlive) {
            expectRequest();
        } else if (std::exchange(m_state, State::Closing) == State::Serving) {
            m_socket->disconnectFromHost();
        } else {
            m_linger.start(kLinger);
        }
    }

    HttpServer &m_server;
    QTcpSocket *m_socket;
    QTimer m_deadline;
    QTimer m_linger;
    State m_state = State::Head;
    QByteArray m_input;
    std::optional<http::request_parser<http::string_body>> m_parser;
    Request m_request;
};

HttpServer::HttpServer(const QString &address, Service service, const std::optional<QSslConfiguration> &tls)
    : m_service(std::move(service))
{
    if (tls) {
        auto secure = std::make_unique<QSslServer>();
        secure->setSslConfiguration(*tls);
        m_server = std::move(secure);
    } else {
        m_server = std::make_unique<QTcpServer>();
    }
    const auto place = parseListenAddress(address);
    if (!place)
        throw Failure(tr("“%1” is not a port, or an address such as 0.0.0.0:8090").arg(address));
    listen(QHostAddress(place->first), place->second, address);
}

HttpServer::HttpServer(const QHostAddress &host, quint16 port, Service service)
    : m_service(std::move(service))
    , m_server(std::make_unique<QTcpServer>())
{
    listen(host, port, host.toString());
}

quint16 HttpServer::port() const
{
    return m_server->serverPort();
}

void HttpServer::listen(const QHostAddress &host, quint16 port, const QString &address)
{
    m_server->setProxy(QNetworkProxy::NoProxy);
    if (!m_server->listen(host, port))
        throw Failure(tr("cannot listen on %1: %2").arg(address, m_server->errorString()));
    QObject::connect(m_server.get(), &QTcpServer::pendingConnectionAvailable, m_server.get(), [this] {
        while (QTcpSocket *socket = m_server->nextPendingConnection()) {
            if (m_sessions < kMostSessions)
                new Session(*this, socket);
            else
                socket->deleteLater();
        }
    });
}

HttpServer::~HttpServer() = default;

} // namespace fenhao
