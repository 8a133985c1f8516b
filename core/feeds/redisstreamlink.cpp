#include "core/feeds/links.h"
#include "core/feeds/pagesize.h"
#include "core/net/redisclient.h"

#include <xxhash.h>

namespace fenhao {
namespace {

constexpr std::size_t kEntriesAtOnce = 2000;
constexpr std::int64_t kMostReplyBytes = 4 * Delivery::kFullBytes;

/// An entry's id, in a form that compares as Redis does.
std::pair<quint64, quint64> orderOf(const std::string &id)
{
    const QString text = toQString(id);
    return {text.section(u'-', 0, 0).toULongLong(), text.section(u'-', 1).toULongLong()};
}

/// Reads a stream by id, in no consumer group. Redis counts the entries ever added, so one that is missed shows.
/// The last entry that was read is asked for each time too, and shows whether this is still the same stream.
class RedisStreamLink final : public Link
{
    Q_DECLARE_TR_FUNCTIONS(RedisStreamLink)

public:
    RedisStreamLink(const Connection &connection, Json position)
        : m_connection(connection)
        , m_client(connection)
        , m_stream(connection.text(Option::Stream).toStdString())
        , m_field(connection.text(Option::Field).toStdString())
        , m_location(connection.address())
        , m_position(std::move(position))
        , m_id(m_position.value("id", "0-0"))
        , m_passed(m_position.value("passed", std::int64_t{0}))
    {
        if (m_client->run({"TYPE", m_stream}).text != "stream")
            throw Failure(tr("there is no stream named “%1”").arg(toQString(m_stream)));
        const RedisValue info = m_client->run({"XINFO", "STREAM", m_stream});
        if (info["entries-added"].text.empty())
            throw Failure(tr("Redis 7 or later is needed, to know that no entry was missed"));
        if (m_position.contains("id"))
            return;
        const bool latest = connection.text(Option::Start) == u"latest";
        m_id = latest ? info["last-generated-id"].text : m_id;
        m_passed = info["entries-added"].number() - (latest ? 0 : info["length"].number());
    }

    Delivery next() override
    {
        const RedisValue page = fetch();
        const RedisValue &info = page.items.at(0);
        const std::vector<RedisValue> &entries = page.items.at(2).items;
        const std::int64_t added = info["entries-added"].number();

        Delivery delivery;
        if (added < m_passed + std::ssize(entries) || !isSameStream(info, page.items.at(1).items)) {
            delivery.lost = 0;
            m_id = "0-0";
            m_position.erase("digest");
            m_passed = added - info["length"].number();
        } else {
            take(entries, added, delivery);
        }
        delivery.unreadRecords = std::min(added - m_passed, info["length"].number());
        m_position.update({{"id", m_id}, {"passed", m_passed}});
        delivery.position = dump(m_position);
        return delivery;
    }

private:
    /// The stream's figures, the entry at the position, and the entries after it.
    RedisValue fetch()
    {
        for (;;) {
            // One entry is taken whatever its size, or reading could never get past it.
            std::optional<std::vector<RedisValue>> replies = m_client->runWithin(
                {{"MULTI"},
                 {"XINFO", "STREAM", m_stream},
                 {"XRANGE", m_stream, m_id, m_id},
                 {"XRANGE", m_stream, '(' + m_id, "+", "COUNT", std::to_string(m_pageSize.count())},
                 {"EXEC"}},
                m_pageSize.count() > 1 ? kMostReplyBytes : std::numeric_limits<std::int64_t>::max());
            if (replies)
                return std::move(replies->back());
            m_client.emplace(m_connection);
            m_pageSize.reset();
        }
    }

    static std::string digestOfEntry(const RedisValue &entry)
    {
        XXH64_hash_t digest = 0;
        for (const RedisValue &field : entry.items.at(1).items)
            digest = XXH3_64bits_withSeed(field.text.data(), field.text.size(), digest);
        return std::to_string(digest);
    }

    bool isSameStream(const RedisValue &info, const std::vector<RedisValue> &atPosition)
    {
        if (!atPosition.empty()) {
            const std::string digest = digestOfEntry(atPosition.front());
            return m_position.emplace("digest", digest).first.value() == digest;
        }
        // The entry at the position is gone. In the same stream it was either trimmed, with all the entries before it,
        // or deleted, which Redis records.
        const auto place = orderOf(m_id);
        const bool wasTrimmed = info["length"].number() == 0 || orderOf(info["recorded-first-entry-id"].text) > place;
        return place <= orderOf(info["last-generated-id"].text) &&
               (wasTrimmed || place <= orderOf(info["max-deleted-entry-id"].text));
    }

    void take(const std::vector<RedisValue> &entries, std::int64_t added, Delivery &delivery)
    {
        for (const RedisValue &entry : entries) {
            m_id = entry.items.at(0).text;
            delivery.add(m_location, RawRecord::ofLine(recordOf(entry.items.at(1)), ++m_passed));
        }
        if (!entries.empty())
            m_position["digest"] = digestOfEntry(entries.back());
        delivery.atEnd = entries.size() < m_pageSize.count();
        m_pageSize.learn(entries.size(), delivery.bytes);
        if (!delivery.atEnd)
            return;
        delivery.rest = Duration(100);
        if (m_passed < added)
            delivery.lost = added - std::exchange(m_passed, added);
    }

    /// The field that holds the event, or else the entry's fields as an object.
    std::string recordOf(const RedisValue &fields) const
    {
        if (const std::string &named = fields[m_field].text; !m_field.empty() && !named.empty())
            return named;
        if (fields.items.size() == 2)
            return fields.items.back().text;
        Json object = Json::object();
        for (std::size_t i = 0; i + 1 < fields.items.size(); i += 2)
            object[fields.items[i].text] = fields.items[i + 1].text;
        return dump(object);
    }

    Connection m_connection;
    std::optional<RedisClient> m_client;
    PageSize m_pageSize{kEntriesAtOnce};
    std::string m_stream;
    std::string m_field;
    QString m_location;
    Json m_position;
    std::string m_id;
    /// How many of the entries ever added to the stream are at or before `m_id`.
    std::int64_t m_passed;
};

} // namespace

std::unique_ptr<Link> links::redisStream(const Connection &connection, const Json &position)
{
    return std::make_unique<RedisStreamLink>(connection, position);
}

} // namespace fenhao
