#include "core/feeds/links.h"
#include "core/net/eventstream.h"
#include "core/net/httpdownload.h"

#include <QDeadlineTimer>

namespace fenhao {
namespace {

using namespace std::chrono_literals;

// A stream never says that its backlog is over. It is taken to be over after a pause, or after a window in which the
// rate was no more than a live feed's.
constexpr Duration kPause = 1s;
constexpr Duration kPaceWindow = 5s;
constexpr qsizetype kLiveBytesPerWindow = 16LL * 1024 * 1024;
/// A connection that died unnoticed looks like an idle one, so a long silence causes a reconnect.
constexpr Duration kReconnectWhenQuietFor = 2min;

/// Server-sent events, resumed with `Last-Event-ID`. Each event's data is a record.
class EventStreamLink final : public Link
{
    Q_DECLARE_TR_FUNCTIONS(EventStreamLink)

public:
    EventStreamLink(const Connection &connection, Json position)
        : m_settings(connection)
        , m_url(connection.text(Option::Url))
        , m_location(connection.address())
        , m_position(std::move(position))
    {}

    Delivery next() override
    {
        Delivery delivery;
        if (!m_download)
            request();
        const std::string bytes = m_download->read();
        if (m_download->status() != 0) {
            checkResponse(delivery);
            take(bytes, delivery);
            judgePace(std::ssize(bytes));
        }
        const bool resumable = !m_position.value("id", "").empty();
        if (m_download->hasEnded() || (resumable && m_download->isQuietFor(kReconnectWhenQuietFor))) {
            m_atEnd = m_atEnd || !m_heardEvent || !resumable;
            delivery.rest = m_atEnd ? m_retry : Duration();
            m_download.reset();
        }
        delivery.atEnd = m_atEnd;
        delivery.position = dump(m_position);
        return delivery;
    }

private:
    void request()
    {
        HttpRequest request{m_url, {{"accept", "text/event-stream"}, {"cache-control", "no-cache"}}};
        const std::string &id = m_parser.emplace(m_position.value("id", "")).id();
        if (!id.empty())
            request.headers["last-event-id"] = QByteArray::fromStdString(id);
        m_download.emplace(m_settings, request);
        m_checked = m_heardEvent = false;
        m_window.setRemainingTime(kPaceWindow);
    }

    void checkResponse(Delivery &delivery)
    {
        if (std::exchange(m_checked, true) || m_download->status() == 204)
            return;
        if (m_download->status() != 200)
            throw Failure(QStringLiteral("HTTP %1").arg(m_download->status()));
        if (!m_download->header("content-type").toLower().startsWith("text/event-stream"))
            throw Failure(tr("the reply is not an event stream (text/event-stream)"));
        m_download->checkIsPlain();
        // With no id to resume from, what was sent meanwhile cannot be asked for.
        if (m_parser->id().empty() && m_position.contains("events"))
            delivery.lost = 0;
    }

    void judgePace(qsizetype bytes)
    {
        m_windowBytes += bytes;
        m_atEnd = m_atEnd || m_download->isQuietFor(kPause);
        if (m_window.hasExpired()) {
            m_atEnd = std::exchange(m_windowBytes, 0) < kLiveBytesPerWindow;
            m_window.setRemainingTime(kPaceWindow);
        }
    }

    /// A server need not honour `Last-Event-ID`, but numeric ids show whether it did. Records may be lost if the first
    /// id after a reconnect goes back, or if it skips ahead although ids had always risen by one.
    void checkId(Delivery &delivery)
    {
        constexpr std::int64_t kConvincingSteps = 10;
        bool wasNumber = false;
        bool isNumber = false;
        const quint64 before = QByteArray::fromStdString(m_position.value("id", "")).toULongLong(&wasNumber);
        const quint64 id = QByteArray::fromStdString(m_parser->id()).toULongLong(&isNumber);
        m_position["id"] = m_parser->id();
        if (!wasNumber || !isNumber || id == before)
            return;
        const std::int64_t steps = m_position.value("steps", std::int64_t{0});
        const bool follows = id == before + 1;
        if (m_heardEvent)
            m_position["steps"] = follows && steps >= 0 ? steps + 1 : -1;
        else if (id < before || (!follows && steps >= kConvincingSteps))
            delivery.lost = 0;
    }

    void take(std::string_view bytes, Delivery &delivery)
    {
        m_parser->take(bytes, [&](std::string_view data) {
            const std::int64_t number = m_position.value("events", std::int64_t{0}) + 1;
            delivery.add(m_location, RawRecord::ofLine(data, number));
            m_position["events"] = number;
            checkId(delivery);
            m_heardEvent = true;
        });
        m_position["id"] = m_parser->id();
        m_retry = std::clamp<Duration>(m_parser->retry().value_or(m_retry), 100ms, 30s);
    }

    HttpSettings m_settings;
    QUrl m_url;
    QString m_location;
    Json m_position;
    Duration m_retry = 1s;
    bool m_atEnd = false;
    QDeadlineTimer m_window;
    qsizetype m_windowBytes = 0;

    std::optional<HttpDownload> m_download;
    bool m_checked = false;
    bool m_heardEvent = false;
    std::optional<EventStreamParser> m_parser;
};

} // namespace

std::unique_ptr<Link> links::eventStream(const Connection &connection, const Json &position)
{
    return std::make_unique<EventStreamLink>(connection, position);
}

} // namespace fenhao
