#include "core/feeds/lines.h"
#include "core/feeds/links.h"
#include "core/formats/jsonrecord.h"
#include "core/net/download.h"

#include <QCryptographicHash>

namespace fenhao {
namespace {

constexpr std::int64_t kCheckedBytes = 1024;

/// Follows a JSON Lines file by range requests. Each starts a little before the position, and those bytes must be the
/// ones that were read, or else the file was replaced.
class HttpFileLink final : public Link
{
public:
    HttpFileLink(const Connection &connection, Json position)
        : m_settings(connection)
        , m_url(connection.text(Option::Url))
        , m_location(connection.address())
        , m_interval(connection.seconds(Option::Interval))
        , m_position(std::move(position))
        , m_place{m_position.value("offset", std::int64_t{0}), m_position.value("line", std::int64_t{1}),
                  m_position.value("skipping", false)}
    {}

    Delivery next() override
    {
        if (!m_download)
            request();
        Delivery delivery;
        m_buffer += m_download->read();
        if (m_download->status() != 0)
            take(delivery);
        delivery.atEnd = m_atEnd;
        delivery.unreadBytes = m_atEnd ? 0 : std::max<std::int64_t>(0, m_size - m_place.offset);
        delivery.position = dump(m_position);
        return delivery;
    }

private:
    std::int64_t checkedBytes() const { return std::min(m_place.offset, kCheckedBytes); }

    /// Of the bytes before the position, with which the buffer starts.
    std::string digest() const
    {
        return QCryptographicHash::hash({m_buffer.data(), checkedBytes()}, QCryptographicHash::Sha256)
            .toHex()
            .toStdString();
    }

    void request()
    {
        const QByteArray range = "bytes=" + QByteArray::number(m_place.offset - checkedBytes()) + '-';
        m_download.emplace(
            m_settings,
            HttpRequest{
                m_url,
                {{"range", range}, {"accept", "*/*"}, {"accept-encoding", "identity"}, {"cache-control", "no-cache"}}});
        m_buffer.clear();
        m_bufferOffset.reset();
        m_verified = m_place.offset == 0;
    }

    void readHeaders()
    {
        const QString range = QString::fromLatin1(m_download->header("content-range"));
        const bool partial = m_download->status() == 206;
        // A server that knows no ranges sends the whole file, whose start is passed over.
        m_bufferOffset = partial ? range.section(u' ', 1).section(u'-', 0, 0).toLongLong() : 0;
        m_size = partial ? range.section(u'/', 1).toLongLong() : m_download->header("content-length").toLongLong();
        if (*m_bufferOffset > m_place.offset - checkedBytes())
            throw Failure(QStringLiteral("HTTP 206, Content-Range: %1").arg(range));
    }

    void take(Delivery &delivery)
    {
        const int status = m_download->status();
        if (status != 200 && status != 206 && status != 416)
            throw Failure(QStringLiteral("HTTP %1").arg(status));
        if (status == 416) // the file is empty, or shorter than it was
            m_buffer.clear();
        if (!m_bufferOffset)
            readHeaders();
        dropWhatIsRead();
        const bool ended = m_download->hasEnded();
        if (!m_verified && (ended || std::ssize(m_buffer) >= checkedBytes())) {
            m_verified = std::ssize(m_buffer) >= checkedBytes() && digest() == m_position.value("digest", "");
            if (!m_verified) {
                startAgain(delivery);
                return;
            }
        }
        if (m_verified)
            takeLines(delivery, ended);
        if (ended) {
            m_download.reset();
            m_atEnd = true;
            delivery.rest = m_interval;
        } else if (m_download->isQuietFor(m_settings.timeout)) {
            throw Failure(HttpTransfer::tr("no reply in time"));
        } else if (!delivery.messages.empty()) {
            m_atEnd = false;
        }
    }

    void dropWhatIsRead()
    {
        const std::int64_t count = std::min(m_place.offset - checkedBytes() - *m_bufferOffset, std::ssize(m_buffer));
        m_buffer.erase(0, static_cast<std::size_t>(count));
        *m_bufferOffset += count;
    }

    void takeLines(Delivery &delivery, bool ended)
    {
        std::vector<RawRecord> records;
        const std::string_view unread = std::string_view(m_buffer).substr(static_cast<std::size_t>(checkedBytes()));
        const std::string_view unfinished = splitLines(unread, m_place, records);
        if (ended && m_parser.isCompleteObject(unfinished))
            takeUnfinished(unfinished, m_place, records);
        for (const RawRecord &record : records)
            delivery.add(m_location, record);
        dropWhatIsRead();
        savePlace();
    }

    void startAgain(Delivery &delivery)
    {
        delivery.lost = 0;
        m_place = {};
        m_atEnd = false;
        m_download.reset();
        savePlace();
    }

    void savePlace()
    {
        m_position.update(
            {{"offset", m_place.offset}, {"line", m_place.line}, {"skipping", m_place.skipping}, {"digest", digest()}});
    }

    HttpSettings m_settings;
    QUrl m_url;
    QString m_location;
    Duration m_interval;
    Json m_position;
    LinePosition m_place;
    JsonRecordParser m_parser;
    bool m_atEnd = false;

    std::optional<Download> m_download;
    std::string m_buffer;
    /// Where the buffer starts in the file, once the headers have said.
    std::optional<std::int64_t> m_bufferOffset;
    /// Zero where the server does not say.
    std::int64_t m_size = 0;
    bool m_verified = false;
};

} // namespace

std::unique_ptr<Link> links::httpFile(const Connection &connection, const Json &position)
{
    return std::make_unique<HttpFileLink>(connection, position);
}

} // namespace fenhao
