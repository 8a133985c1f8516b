#include "core/routine/exportquery.h"

#include "core/base/timetext.h"
#include "core/net/sqlclient.h"

namespace fenhao {

namespace {

QVariant parameterFor(Instant time, const Connection &connection, const Zone &channelsZone)
{
    const QString kind = connection.text(Option::Times);
    if (kind == u"unix")
        return qint64{toMillis(time) / 1000};
    const Zone zone = kind == u"utc" ? Zone("UTC") : channelsZone;
    // PostgreSQL needs the offset for a column with a zone, and passes over it for one without.
    return toQString(connection.text(Option::Driver) == u"postgresql" ? formatTime(time, zone)
                                                                      : formatReading(time, zone));
}

} // namespace

std::int64_t queryExport(const Connection &connection, Instant from, Instant before, const Zone &zone,
                         const WriteBytes &write, const ProgressReport &progress)
{
    // MySQL's client holds a whole result in memory, so the day is asked for in parts.
    constexpr Duration kPart = std::chrono::hours(1);
    SqlClient client(connection);
    const QString query = SqlClient::asSubquery(connection.text(Option::Query));
    QString statement;
    std::int64_t rows = 0;
    for (Instant start = from; start < before; start += kPart) {
        const QVariantMap parameters{
            {QStringLiteral(":from"), parameterFor(start, connection, zone)},
            {QStringLiteral(":before"), parameterFor(std::min(start + kPart, before), connection, zone)}};
        if (statement.isEmpty())
            statement = QStringLiteral("SELECT %1 FROM %2 t").arg(client.columnsAsText(query, parameters), query);
        progress((start - from).count(), (before - from).count());
        client.visitRows(statement, parameters, [&](const Json &row) {
            write(dump(row) + '\n');
            ++rows;
            return true;
        });
    }
    return rows;
}

} // namespace fenhao
