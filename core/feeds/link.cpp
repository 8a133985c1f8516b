#include "core/feeds/link.h"

#include "core/feeds/links.h"
#include "core/formats/recordfields.h"

#include <QUrl>

namespace fenhao {
namespace {

/// A Redis stream of the same name at another address may be the same one. Its link can tell, given the position.
bool isMovedStream(const Connection &connection, const Json &position)
{
    const Json &subject = position.at("of");
    return connection.connector == Connector::RedisStream && position.contains("passed") && subject.is_string() &&
           toQString(subject.get<std::string>()).endsWith(u'/' + connection.text(Option::Stream) + u' ');
}

} // namespace

void Delivery::add(const QString &location, const RawRecord &record)
{
    bytes += record.bytes.size();
    if (record.cut || !trimmed(record.bytes).empty())
        messages[location].push_back({std::string(record.bytes), record.line, record.cut});
}

std::unique_ptr<Link> Link::open(const Connection &connection, const std::string &position,
                                 const std::optional<Connection> &callbacks)
{
    Json stored = Json::parse(position, nullptr, false);
    const Json fresh{{"of", links::subjectOf(connection).toStdString()}};
    if (!stored.is_object() || (stored["of"] != fresh["of"] && !isMovedStream(connection, stored)))
        stored = fresh;
    stored["of"] = fresh["of"];
    switch (connection.connector) {
    case Connector::Kafka: return links::kafka(connection, stored);
    case Connector::HttpFile: return links::httpFile(connection, stored);
    case Connector::EventStream: return links::eventStream(connection, stored);
    case Connector::RedisStream: return links::redisStream(connection, stored);
    case Connector::SqlTable: return links::sqlTable(connection, stored);
    default: return links::webhook(connection, stored, callbacks);
    }
}

QString links::subjectOf(const Connection &connection)
{
    // Kafka's brokers come and go, and a file is known by its content wherever it is served from.
    if (connection.connector == Connector::Kafka)
        return connection.text(Option::Topic);
    if (connection.connector == Connector::HttpFile)
        return QUrl(connection.text(Option::Url)).path();
    return connection.address() + u' ' + connection.text(Option::Cursor);
}

} // namespace fenhao
