#include "core/feeds/lines.h"
#include "core/feeds/links.h"
#include "core/formats/json/jsonrecord.h"
#include "core/net/httpdownload.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace fenhao {
namespace {

constexpr std::int64_t kCheckedBytes = 1024;

/// Follows a JSON Lines file by range requests. Each starts a little before the position, and those bytes must be the
/// ones that were read, or else the file was replaced. A server may send less than it was asked for.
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
        const std::string bytes = m_download->read();
        if (m_download->status() != 0)
            take(bytes, delivery);
        delivery.atEnd = m_atEnd;
        delivery.unreadBytes = m_atEnd ? 0 : std::max<std::int64_t>(0, m_size - m_place.offset);
        delivery.position = dump(m_position);
        return delivery;
    }

private:
    std::int64_t checkedBytes() const { return std::min(m_place.offset, kCheckedBytes); }

    /// Returns the digest of the bytes just before the position, with which the buffer starts.
    std::string digest() const
    {
        return QCryptographicHash::hash({m_buffer.data(), checkedBytes()}, QCryptographicHash::Sha256)
            .toHex()
            .toStdString();
    }

    std::int64_t bufferEnd() const { return m_bufferOffset + std::ssize(m_buffer); }

    void request()
    {
        m_askedFrom = m_continues ? bufferEnd() : m_place.offset - checkedBytes();
        const QByteArray range = "bytes=" + QByteArray::number(m_askedFrom) + '-';
        m_download.emplace(
            m_settings,
            HttpRequest{
                m_url,
                {{"range", range}, {"accept", "*/*"}, {"accept-encoding", "identity"}, {"cache-control", "no-cache"}}});
        if (!m_continues)
            m_checkedAt = m_place.offset;
        m_hasHeaders = false;
    }

    void readHeaders()
    {
        static const QRegularExpression form(QStringLiteral(R"(^bytes[ =](\d+)-\d+/(\d+|\*)$)"),
                                             QRegularExpression::CaseInsensitiveOption);
        const int status = m_download->status();
        if (status != 200 && status != 206 && status != 416)
            throw Failure(QStringLiteral("HTTP %1").arg(status));
        if (status != 416)
            m_download->checkIsPlain();
        const QString range = QString::fromLatin1(m_download->header("content-range"));
        const QRegularExpressionMatch parts = form.match(range);
        // A server that knows no ranges sends the whole file, whose start is passed over.
        const std::int64_t start = status == 206 ? parts.captured(1).toLongLong() : 0;
        m_size = status == 206 ? parts.captured(2).toLongLong() : m_download->header("content-length").toLongLong();
        if (status == 206 && (!parts.hasMatch() || start > m_askedFrom))
            throw Failure(QStringLiteral("HTTP 206, Content-Range: %1").arg(range));
        if (!std::exchange(m_continues, false) || status == 200) {
            m_buffer.clear();
            m_bufferOffset = start;
            m_verified = m_place.offset == 0;
        }
        m_received = start;
        m_hasHeaders = true;
    }

    /// Whether a range ended before the file does, or may have.
    bool isShort()
    {
        if (m_download->status() != 206 || (m_size > 0 && m_received >= m_size))
            return false;
        if (m_received <= m_askedFrom) // Asking again would get no further.
            throw Failure(QStringLiteral("HTTP 206, Content-Range: %1")
                              .arg(QString::fromLatin1(m_download->header("content-range"))));
        return true;
    }

    void take(std::string_view bytes, Delivery &delivery)
    {
        if (!m_hasHeaders)
            readHeaders();
        if (m_download->status() != 416) { // A 416 means that the file ends before the range, so its body is not data.
            m_buffer += bytes.substr(std::min(bytes.size(), static_cast<std::size_t>(bufferEnd() - m_received)));
            m_received += std::ssize(bytes);
        }
        dropWhatIsRead();
        const bool cutShort = m_download->hasEnded() && isShort();
        const bool ended = m_download->hasEnded() && !cutShort;
        if (!m_verified && (ended || std::ssize(m_buffer) >= checkedBytes())) {
            m_verified = std::ssize(m_buffer) >= checkedBytes() && digest() == m_position.value("digest", "");
            if (!m_verified) {
                startAgain(delivery);
                return;
            }
        }
        if (m_verified)
            takeLines(delivery, ended);
        m_atEnd = ended || (m_atEnd && delivery.messages.empty());
        if (ended)
            delivery.rest = m_interval;
        // The next request checks the file again, unless ranges are so short that checking would take most of them.
        m_continues = cutShort && m_place.offset - m_checkedAt < 4 * kCheckedBytes;
        if (m_download->hasEnded())
            m_download.reset();
        else if (m_download->isQuietFor(m_settings.timeout))
            throw Failure(HttpTransfer::tr("no reply in time"));
    }

    void dropWhatIsRead()
    {
        const std::int64_t count = std::min(m_place.offset - checkedBytes() - m_bufferOffset, std::ssize(m_buffer));
        m_buffer.erase(0, static_cast<std::size_t>(count));
        m_bufferOffset += count;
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

    std::optional<HttpDownload> m_download;
    std::int64_t m_askedFrom = 0;
    /// The position when a request last went back before it, to check that the file is the same.
    std::int64_t m_checkedAt = 0;
    bool m_hasHeaders = false;
    /// The offset in the file that the response has reached.
    std::int64_t m_received = 0;
    /// The next request is for what follows the buffer.
    bool m_continues = false;

    std::string m_buffer;
    /// Where the buffer starts in the file.
    std::int64_t m_bufferOffset = 0;
    /// The file's size, or zero if the server does not say.
    std::int64_t m_size = 0;
    bool m_verified = false;
};

} // namespace

std::unique_ptr<Link> links::httpFile(const Connection &connection, const Json &position)
{
    return std::make_unique<HttpFileLink>(connection, position);
}

} // namespace fenhao
