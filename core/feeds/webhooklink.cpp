#include "core/base/clock.h"
#include "core/channels/callback.h"
#include "core/feeds/lines.h"
#include "core/feeds/links.h"
#include "core/formats/json/jsonpart.h"
#include "core/net/bodycoding.h"
#include "core/net/httpserver.h"
#include "core/net/secrets.h"
#include "core/net/tls.h"

#include <QCryptographicHash>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QTimer>

#include <list>
#include <mutex>

namespace fenhao {
namespace {

using Request = HttpServer::Request;
using Response = HttpServer::Response;

/// This is less than a RemoteFeed buffers ahead, so the link's thread never blocks on that buffer and can always
/// answer.
constexpr std::size_t kMostUncommittedBytes = std::size_t{2} * 1024 * 1024;

/// Tokens are compared by digest, so that the time taken does not reveal how close a guess was.
QByteArray digestOf(QByteArrayView token)
{
    return QCryptographicHash::hash(token, QCryptographicHash::Sha256);
}

Response tryLater(int status, std::string why)
{
    Response response{status, std::move(why)};
    response.headers.emplace_back("Retry-After", "1");
    return response;
}

/// A body is one JSON object in any layout, an array of objects, or JSON Lines.
std::vector<RawRecord> recordsIn(std::string_view body)
{
    std::vector<RawRecord> records;
    const JsonPart whole = JsonPart::checked(body);
    if (!whole.exists()) {
        LinePosition position;
        takeUnfinished(splitLines(body, position, records), position, records);
    }
    for (const JsonPart &part : whole.isArray() ? whole.items() : std::vector{whole}) {
        if (part.exists())
            records.push_back(RawRecord::ofLine(part.raw(), 0));
    }
    return records;
}

/// Takes records by POST, and answers each request only once its records are committed.
class WebhookLink final : public Link
{
    Q_DECLARE_TR_FUNCTIONS(WebhookLink)

public:
    WebhookLink(const Connection &connection, Json position, const std::optional<Connection> &callbacks)
        : m_position(std::move(position))
        , m_location(connection.address())
        , m_token(digestOf("Bearer " + Secrets::reveal(connection, Option::Token)))
        , m_channel(connection.has(Option::Token) ? nullptr : readerOf(callbacks))
        , m_perSecond(connection.count(Option::PerSecond))
        , m_maxBytes(static_cast<std::size_t>(connection.count(Option::MaxBytes)))
        , m_server(connection.text(Option::Listen),
                   {[this](const Request &request, const HttpServer::Respond &respond) { take(request, respond); },
                    [this](const Request &request) { return screen(request); }, m_maxBytes},
                   serverTls(connection))
    {
        m_clock.start();
        m_commits->loop = &m_loop;
        QObject::connect(&m_tick, &QTimer::timeout, &m_loop, &QEventLoop::quit);
        m_tick.start(100);
    }

    ~WebhookLink() override
    {
        std::ignore = attempt([this] { acknowledge(); }); // A sender that gets no answer retries.
        const std::scoped_lock lock(m_commits->mutex);
        m_commits->loop = nullptr;
    }
    Q_DISABLE_COPY_MOVE(WebhookLink)

    Delivery next() override
    {
        m_loop.exec();
        acknowledge();
        m_delivery.atEnd = true;
        m_delivery.complaint = m_complaint;
        m_delivery.position = dump(m_position);
        return std::exchange(m_delivery, {});
    }

private:
    /// Through this, the engine's thread tells the link's thread which requests are committed.
    struct Commits
    {
        std::mutex mutex;
        std::int64_t through = 0;
        QEventLoop *loop = nullptr;
    };

    struct Waiting
    {
        std::int64_t number;
        std::size_t records;
        std::size_t bytes;
        HttpServer::Respond respond;
    };

    static std::unique_ptr<CallbackReader> readerOf(const std::optional<Connection> &callbacks)
    {
        if (!callbacks)
            throw Failure(tr("a webhook needs a token, unless it takes a channel’s callbacks"));
        return CallbackReader::open(*callbacks);
    }

    std::optional<Response> screen(const Request &request)
    {
        if (!m_channel && digestOf(request.header("authorization")) != m_token)
            return Response{401, "Authorization: Bearer TOKEN is needed\n", {{"WWW-Authenticate", "Bearer"}}};
        if (request.method != "POST")
            return Response{405, "Only POST is taken\n", {{"Allow", "POST"}}};
        // A callback counts towards the limit only once it is verified, or a stranger could crowd the channel out.
        return m_channel ? std::nullopt : countArrival();
    }

    std::optional<Response> countArrival()
    {
        while (!m_arrivals.empty() && m_clock.elapsed() - m_arrivals.front() >= 1000)
            m_arrivals.pop_front();
        if (std::ssize(m_arrivals) >= m_perSecond)
            return tryLater(429, "Too many requests in one second\n");
        m_arrivals.push_back(m_clock.elapsed());
        return std::nullopt;
    }

    tl::expected<std::string, Response> asRecord(const Callback &callback)
    {
        if (const auto items = attempt([&] { return m_channel->read(callback, wallClock()); }); !items) {
            // WeChat Pay sends a wrong signature now and then, to see that it is refused.
            if (!HttpResponse{.headers = callback.headers}
                     .header("wechatpay-signature")
                     .startsWith("WECHATPAY/SIGNTEST/"))
                m_complaint = tr("the last callback was refused: %1").arg(items.error().text);
            return tl::unexpected(m_channel->refusal());
        }
        m_complaint.clear();
        if (std::optional<Response> tooMany = countArrival())
            return tl::unexpected(std::move(*tooMany));
        return dump(callback.toJson());
    }

    void take(const Request &request, const HttpServer::Respond &respond)
    {
        if (m_uncommittedBytes > kMostUncommittedBytes) {
            respond(tryLater(503, "The feed is paused or behind\n"));
            return;
        }
        tl::expected<std::string, Response> body = decodedBody(request, m_maxBytes);
        if (body && m_channel)
            body = asRecord(Callback::fromRequest(request, std::move(*body)));
        if (!body) {
            respond(body.error());
            return;
        }
        std::vector<RawRecord> records = recordsIn(*body);
        std::int64_t count = m_position.value("records", std::int64_t{0});
        for (RawRecord &record : records) {
            record.line = ++count;
            m_delivery.add(m_location, record);
        }
        m_position["records"] = count;
        m_waiting.push_back({++m_requests, records.size(), body->size() + sizeof(Waiting), respond});
        m_uncommittedBytes += m_waiting.back().bytes;
        m_delivery.receipts.emplace_back([commits = m_commits, number = m_requests] {
            const std::scoped_lock lock(commits->mutex);
            commits->through = number;
            if (commits->loop != nullptr)
                QMetaObject::invokeMethod(commits->loop, &QEventLoop::quit, Qt::QueuedConnection);
        });
        m_loop.quit();
    }

    void acknowledge()
    {
        const std::int64_t through = [this] {
            const std::scoped_lock lock(m_commits->mutex);
            return m_commits->through;
        }();
        for (; !m_waiting.empty() && m_waiting.front().number <= through; m_waiting.pop_front()) {
            const Waiting &waiting = m_waiting.front();
            m_uncommittedBytes -= waiting.bytes;
            waiting.respond(
                m_channel ? m_channel->acknowledgement()
                          : Response{200, dump({{"stored", waiting.records}}), {{"Content-Type", "application/json"}}});
        }
    }

    Json m_position;
    QString m_location;
    QByteArray m_token;
    /// It is set where the channel itself posts, and its signature takes the place of the token.
    std::unique_ptr<CallbackReader> m_channel;
    QString m_complaint;
    std::int64_t m_perSecond;
    std::size_t m_maxBytes;
    QEventLoop m_loop;
    QTimer m_tick;
    QElapsedTimer m_clock;
    std::list<qint64> m_arrivals;

    Delivery m_delivery;
    std::int64_t m_requests = 0;
    std::list<Waiting> m_waiting;
    std::size_t m_uncommittedBytes = 0;
    std::shared_ptr<Commits> m_commits = std::make_shared<Commits>();
    HttpServer m_server;
};

} // namespace

std::unique_ptr<Link> links::webhook(const Connection &connection, const Json &position,
                                     const std::optional<Connection> &callbacks)
{
    return std::make_unique<WebhookLink>(connection, position, callbacks);
}

} // namespace fenhao
