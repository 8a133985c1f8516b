#include "core/net/httpserver.h"

#include "core/config/connections/connectionsettings.h"
#include "core/formats/recordfields.h"

#include <QByteArray>
#include <QFile>
#include <QMetaObject>
#include <QNetworkProxy>
#include <QObject>
#include <QPointer>
#include <QSslServer>
#include <QTcpSocket>
#include <QTimer>
#include <Qt>

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/write.hpp>

#include <sstream>

namespace fenhao {
namespace {

namespace http = boost::beast::http;
using namespace std::chrono_literals;

constexpr qint64 kSocketBufferBytes = 64LL * 1024;
constexpr qint64 kMostUnsentBytes = 1024LL * 1024;
/// This deadline covers a whole request and its answer, so that a slow client cannot hold on to a session. It starts
/// again with each piece of an upload or a download.
constexpr Duration kPatience = 30s;
/// Closing with input unread would reset the connection, and the client would never see why it was refused. So the
/// socket lingers. Some clients read nothing until they have sent everything, so the time counts from the last input.
constexpr Duration kLinger = 2s;

/// A body that is not kept by the parser, but handed over piece by piece. The names are those that Beast asks for.
// NOLINTBEGIN(readability-identifier-naming)
struct HandedBody
{
    using value_type = std::function<bool(std::string_view)>;

    class reader
    {
    public:
        reader(auto & /*header*/, value_type &take)
            : m_take(take)
        {}

        void init(const boost::optional<std::uint64_t> & /*length*/, boost::beast::error_code &error) { error = {}; }
        void finish(boost::beast::error_code &error) { error = {}; }
        std::size_t put(const boost::asio::const_buffer &piece, boost::beast::error_code &error)
        {
            error = m_take({static_cast<const char *>(piece.data()), piece.size()}) ? boost::beast::error_code()
                                                                                    : http::error::body_limit;
            return piece.size();
        }

    private:
        value_type &m_take;
    };
};
// NOLINTEND(readability-identifier-naming)

/// `length` is empty for a body that ends with the connection.
std::string headOf(const HttpServer::Response &response, std::optional<std::uint64_t> length, bool keepAlive)
{
    http::response<http::empty_body> head;
    head.result(static_cast<unsigned>(response.status));
    for (const auto &[name, value] : response.headers)
        head.insert(name, value);
    head.keep_alive(keepAlive);
    if (length)
        head.content_length(*length);
    std::ostringstream text;
    text << head.base();
    return text.str();
}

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
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        socket->setSocketOption(QAbstractSocket::KeepAliveOption, 1);
        connect(socket, &QTcpSocket::bytesWritten, this, &Session::sendMoreOfTheFile);
        if (const auto *secure = qobject_cast<QSslSocket *>(socket))
            connect(secure, &QSslSocket::encryptedBytesWritten, this, &Session::sendMoreOfTheFile);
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
        m_parser.emplace().body_limit(boost::none);
        m_parser->get().body() = [this](std::string_view piece) { return takeBody(piece); };
        m_plan = {};
        m_bodyBytes = 0;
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
            // A client that asks and never reads would fill the memory with answers.
            if (m_state == State::Head && unsentBytes() > kMostUnsentBytes) {
                m_state = State::Closing;
                m_socket->deleteLater();
                return;
            }
            boost::beast::error_code error;
            const boost::asio::const_buffer input(m_input.constData(), static_cast<std::size_t>(m_input.size()));
            m_input.remove(0, static_cast<qsizetype>(m_parser->put(input, error)));
            if (error == http::error::need_more && m_input.size() <= 2 * kSocketBufferBytes)
                return;
            if (error && m_plan.finish && m_bodyBytes <= m_plan.maxBytes && error == http::error::body_limit) {
                answer(m_plan.finish(), false);
                return;
            }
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
        m_request = {std::string(message.method_string()),
                     std::string(message.target()),
                     {},
                     {},
                     m_socket->peerAddress().toString()};
        for (const auto &field : message)
            m_request.headers[asciiLower(std::string(field.name_string()))] = std::string(field.value());
        m_state = State::Body;
        const Service &service = m_server.m_service;
        if (const std::optional<Response> refusal = service.screen ? service.screen(m_request) : std::nullopt) {
            answer(*refusal, m_parser->is_done() && m_parser->keep_alive());
            return;
        }
        m_plan = service.planBody ? service.planBody(m_request) : BodyPlan{service.maxBodyBytes};
        if (m_parser->content_length().value_or(0) > m_plan.maxBytes)
            answer({413, make_error_code(http::error::body_limit).message()}, false);
        else if (m_request.headers.contains("expect"))
            m_socket->write("HTTP/1.1 100 Continue\r\n\r\n");
    }

    bool takeBody(std::string_view piece)
    {
        m_bodyBytes += piece.size();
        if (m_bodyBytes > m_plan.maxBytes)
            return false;
        if (!m_plan.take) {
            m_request.body += piece;
            return true;
        }
        m_deadline.start(kPatience);
        return m_plan.take(piece);
    }

    void serve()
    {
        m_state = State::Serving;
        if (m_plan.finish) {
            answer(m_plan.finish(), m_parser->keep_alive());
            return;
        }
        if (m_server.m_service.answersAtLength)
            m_deadline.stop();
        m_server.m_service.serve(std::exchange(m_request, {}), [self = QPointer(this)](const Response &response) {
            if (self)
                self->answer(response, self->m_parser->keep_alive());
        });
    }

    void write(std::string_view bytes) { m_socket->write(bytes.data(), std::ssize(bytes)); }

    qint64 unsentBytes() const
    {
        const auto *secure = qobject_cast<const QSslSocket *>(m_socket);
        return m_socket->bytesToWrite() + (secure != nullptr ? secure->encryptedBytesToWrite() : 0);
    }

    void answer(const Response &response, bool keepAlive)
    {
        if (response.goOn) {
            write(headOf(response, std::nullopt, false));
            response.goOn(outlet());
            return;
        }
        if (!response.file.isEmpty()) {
            sendFile(response, keepAlive);
            return;
        }
        write(headOf(response, response.body.size(), keepAlive) + response.body);
        endAnswer(keepAlive);
    }

    void endAnswer(bool keepAlive)
    {
        m_socket->flush();
        m_deadline.start(kPatience);
        if (keepAlive) {
            expectRequest();
        } else if (std::exchange(m_state, State::Closing) == State::Serving) {
            m_socket->disconnectFromHost();
        } else {
            m_linger.start(kLinger);
        }
    }

    Outlet outlet()
    {
        const QPointer self(this);
        const auto close = [self] {
            if (self)
                self->endAnswer(false);
        };
        const auto send = [self](std::string_view bytes) {
            if (!self || self->m_state != State::Serving)
                return false;
            self->write(bytes);
            if (self->unsentBytes() <= kMostUnsentBytes)
                return true;
            self->m_socket->deleteLater();
            return false;
        };
        return {send, close};
    }

    void sendFile(const Response &response, bool keepAlive)
    {
        if (!m_file.emplace(response.file).open(QIODevice::ReadOnly)) {
            m_socket->deleteLater();
            return;
        }
        m_keepAliveAfterFile = keepAlive;
        write(headOf(response, m_file->size(), keepAlive));
        sendMoreOfTheFile();
    }

    void sendMoreOfTheFile()
    {
        if (!m_file || !m_file->isOpen())
            return;
        m_deadline.start(kPatience);
        while (unsentBytes() < kMostUnsentBytes) {
            const QByteArray piece = m_file->read(4 * kSocketBufferBytes);
            if (piece.isEmpty()) {
                // A file that could not be read to its end shows as a response that is cut short.
                const bool isWhole = m_file->atEnd();
                m_file.reset();
                endAnswer(m_keepAliveAfterFile && isWhole);
                return;
            }
            m_socket->write(piece);
        }
    }

    HttpServer &m_server;
    QTcpSocket *m_socket;
    QTimer m_deadline;
    QTimer m_linger;
    State m_state = State::Head;
    QByteArray m_input;
    std::optional<http::request_parser<HandedBody>> m_parser;
    Request m_request;
    BodyPlan m_plan;
    std::uint64_t m_bodyBytes = 0;
    std::optional<QFile> m_file;
    bool m_keepAliveAfterFile = false;
};

std::string HttpServer::Request::header(const std::string &name) const
{
    const auto found = headers.find(name);
    return found == headers.end() ? std::string() : found->second;
}

HttpServer::HttpServer(const QString &address, Service service, const std::optional<QSslConfiguration> &tls)
    : m_service(std::move(service))
{
    const auto place = parseListenAddress(address);
    if (!place)
        throw Failure(tr("“%1” is not a port, or an address such as 0.0.0.0:8090").arg(address));
    listen(QHostAddress(place->first), place->second, address, tls);
}

HttpServer::HttpServer(const QHostAddress &host, quint16 port, Service service,
                       const std::optional<QSslConfiguration> &tls)
    : m_service(std::move(service))
{
    listen(host, port, QStringLiteral("%1:%2").arg(host.toString(), QString::number(port)), tls);
}

quint16 HttpServer::port() const
{
    return m_server->serverPort();
}

void HttpServer::listen(const QHostAddress &host, quint16 port, const QString &address,
                        const std::optional<QSslConfiguration> &tls)
{
    if (tls) {
        auto secure = std::make_unique<QSslServer>();
        secure->setSslConfiguration(*tls);
        m_server = std::move(secure);
    } else {
        m_server = std::make_unique<QTcpServer>();
    }
    // Connections that are still shaking hands count towards this, and a whole office connects at once after a restart.
    m_server->setMaxPendingConnections(m_service.mostSessions);
    m_server->setProxy(QNetworkProxy::NoProxy);
    if (!m_server->listen(host, port))
        throw Failure(tr("cannot listen on %1: %2").arg(address, m_server->errorString()));
    QObject::connect(m_server.get(), &QTcpServer::pendingConnectionAvailable, m_server.get(), [this] {
        while (QTcpSocket *socket = m_server->nextPendingConnection()) {
            if (m_sessions < m_service.mostSessions)
                new Session(*this, socket);
            else
                socket->deleteLater();
        }
    });
}

HttpServer::~HttpServer() = default;

} // namespace fenhao
