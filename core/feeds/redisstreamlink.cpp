#include "core/feeds/links.h"
#include "core/net/redisclient.h"

namespace fenhao {
namespace {

constexpr std::size_t kEntriesAtOnce = 2000;

/// Reads a stream by id, in no consumer group. Redis counts the entries ever added, so one that is missed shows.
class RedisStreamLink final : public Link
{
    Q_DECLARE_TR_FUNCTIONS(RedisStreamLink)

public:
    RedisStreamLink(const Connection &connection, Json position)
        : m_client(connection)
        , m_stream(connection.text(Option::Stream).toStdString())
        , m_field(connection.text(Option::Field).toStdString())
        , m_location(connection.address())
        , m_position(std::move(position))
        , m_id(m_position.value("id", "0-0"))
        , m_passed(m_position.value("passed", std::int64_t{0}))
    {
        if (m_client.run({"TYPE", m_stream}).text != "stream")
            throw Failure(tr("there is no stream named “%1”").arg(toQString(m_stream)));
        const RedisValue info = m_client.run({"XINFO", "STREAM", m_stream});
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
        const std::vector<RedisValue> replies =
            m_client.runAll({{"MULTI"},
                             {"XINFO", "STREAM", m_stream},
                             {"XRANGE", m_stream, '(' + m_id, "+", "COUNT", std::to_string(kEntriesAtOnce)},
                             {"EXEC"}});
        const RedisValue &info = replies.back().items.at(0);
        const std::vector<RedisValue> &entries = replies.back().items.at(1).items;
        const std::int64_t added = info["entries-added"].number();

        Delivery delivery;
        if (added < m_passed + std::ssize(entries)) { // the stream was made anew
            delivery.lost = 0;
            m_id = "0-0";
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
    void take(const std::vector<RedisValue> &entries, std::int64_t added, Delivery &delivery)
    {
        for (const RedisValue &entry : entries) {
            m_id = entry.items.at(0).text;
            delivery.add(m_location, RawRecord::ofLine(recordOf(entry.items.at(1)), ++m_passed));
        }
        delivery.atEnd = entries.size() < kEntriesAtOnce;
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

    RedisClient m_client;
    std::string m_stream;
    std::string m_field;
    QString m_location;
    Json m_position;
    std::string m_id;
    /// How many of the entries ever added are behind the id.
    std::int64_t m_passed;
};

} // namespace

std::unique_ptr<Link> links::redisStream(const Connection &connection, const Json &position)
{
    return std::make_unique<RedisStreamLink>(connection, position);
}

} // namespace fenhao
