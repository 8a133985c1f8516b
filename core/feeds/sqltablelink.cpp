#include "core/feeds/links.h"
#include "core/feeds/pagesize.h"
#include "core/formats/recordfields.h"
#include "core/net/sqlclient.h"

#include <QDateTime>

#include <xxhash.h>

#include <set>

namespace fenhao {
namespace {

constexpr std::size_t kRowsAtOnce = 5000;
constexpr std::int64_t kUsualOverlapSeconds = 60;
constexpr std::int64_t kUsualOverlapSteps = 10'000;
/// The table's top is taken this many rows below its highest cursor, so that a few rows dated in the future cannot
/// carry the position past the present.
constexpr int kWitnesses = 100;
constexpr std::size_t kMostRemembered = 1'000'000;
/// Rows that share a cursor value are all queried again for each delivery, so those deliveries may be larger.
constexpr std::size_t kMostTiedBytes = 4 * Delivery::kFullBytes;
/// Each row has the cursor again under this name, as text that the database can compare. It is not part of the record.
constexpr const char *kCursorColumn = "fenhao cursor";

QVariant parameterOf(const QString &cursor)
{
    bool isNumber = false;
    const qint64 number = cursor.toLongLong(&isNumber);
    return isNumber && QString::number(number) == cursor ? QVariant(number) : QVariant(cursor);
}

/// Polls a table in passes. Each starts an overlap below where the table's top was when the last one started, so a row
/// that commits late is still found. Rows that the last pass gave, and that have not changed, are not given again.
class SqlTableLink final : public Link
{
    Q_DECLARE_TR_FUNCTIONS(SqlTableLink)

public:
    SqlTableLink(const Connection &connection, Json position)
        : m_connection(connection)
        , m_client(connection)
        , m_position(std::move(position))
        , m_cursor(QStringLiteral("t.") + m_client.quoted(connection.text(Option::Cursor)))
        , m_select(selectFrom(m_client.quoted(connection.text(Option::Table))))
    {}

    Delivery next() override
    {
        Delivery delivery;
        if (!m_inPass)
            startPass(delivery);
        if (!m_amongTies)
            takePage(delivery);
        if (m_amongTies)
            takeTies(delivery);
        if (!m_inPass)
            endPass(delivery);
        m_atEnd = !m_inPass || (m_atEnd && delivery.messages.empty());
        delivery.atEnd = m_atEnd;
        delivery.position = dump(m_position);
        return delivery;
    }

private:
    QString selectFrom(const QString &table)
    {
        return QStringLiteral("SELECT %1, %2 AS %3 FROM %4 t")
            .arg(m_client.columnsAsText(table), m_client.asText(m_cursor),
                 m_client.quoted(QLatin1String(kCursorColumn)), table);
    }

    QString where(QStringView relation, const QString &value) const
    {
        return value.isEmpty() ? QStringLiteral(" WHERE %1 IS NOT NULL").arg(m_cursor)
                               : QStringLiteral(" WHERE %1 %2 :cursor").arg(m_cursor, relation);
    }

    static QVariantMap parameters(const QString &value)
    {
        return value.isEmpty() ? QVariantMap() : QVariantMap{{QStringLiteral(":cursor"), parameterOf(value)}};
    }

    static QString cursorOf(const Json &row) { return toQString(row.at(kCursorColumn).get<std::string>()); }
    QString stored(const char *name) const { return toQString(m_position.value(name, "")); }

    /// The database does the comparing, since only it knows how the column is ordered.
    bool hasRow(QStringView relation, const QString &value, const QString &atMost = {})
    {
        QVariantMap both = parameters(value);
        QString statement = m_select + where(relation, value);
        if (!atMost.isEmpty()) {
            both.insert(QStringLiteral(":most"), parameterOf(atMost));
            statement += QStringLiteral(" AND %1 <= :most").arg(m_cursor);
        }
        return !m_client.rows(statement + QLatin1String(" LIMIT 1"), both).empty();
    }

    /// Returns the cursor minus the overlap. A time keeps its format, since SQLite compares it as text.
    QString lessOverlap(const QString &cursor) const
    {
        const auto overlap = [this](std::int64_t usual) {
            return m_connection.has(Option::Overlap) ? m_connection.count(Option::Overlap) : usual;
        };
        if (const QVariant number = parameterOf(cursor); number.typeId() == QMetaType::LongLong)
            return QString::number(number.toLongLong() - overlap(kUsualOverlapSteps));
        constexpr qsizetype kDateLength = 10;
        constexpr qsizetype kSecondsLength = 19;
        const QDateTime time = QDateTime::fromString(cursor.left(kSecondsLength) + u'Z', Qt::ISODate);
        if (cursor.size() < kSecondsLength || !time.isValid())
            throw Failure(tr("the cursor column must hold whole numbers, or dates with times, and has “%1”")
                              .arg(toQString(excerptOf(cursor.toStdString()))));
        QString earlier = time.addSecs(-overlap(kUsualOverlapSeconds)).toString(Qt::ISODate).left(kSecondsLength);
        earlier[kDateLength] = cursor[kDateLength];
        return earlier + cursor.mid(kSecondsLength);
    }

    void startPass(Delivery &delivery)
    {
        const QString ordered = m_select + where({}, {}) + QLatin1String(" ORDER BY ") + m_cursor;
        const std::vector<Json> top =
            m_client.rows(ordered + QStringLiteral(" DESC LIMIT 1 OFFSET %1").arg(kWitnesses));
        m_floor = top.empty() ? QString() : lessOverlap(cursorOf(top.front()));
        Json landmarks = landmarksOf(m_client.rows(ordered + QLatin1String(" LIMIT 2")));
        landmarks["top"] = top.empty() ? std::string() : cursorOf(top.front()).toStdString();
        if (isAnotherTable(landmarks)) {
            delivery.lost = 0;
            m_position.erase("after");
        }
        m_position.update(landmarks);
        m_after = stored("after");
    }

    /// Returns what identifies the table: its port, its columns, its lowest cursor and, if that is a number that only
    /// one row has, a digest of that row.
    Json landmarksOf(const std::vector<Json> &lowest) const
    {
        const auto digestOfText = [](const std::string &text) {
            return std::to_string(XXH3_64bits(text.data(), text.size()));
        };
        const QString bottom = lowest.empty() ? QString() : cursorOf(lowest.front());
        const bool isOneNumbered = parameterOf(bottom).typeId() == QMetaType::LongLong &&
                                   (lowest.size() == 1 || cursorOf(lowest.back()) != bottom);
        return {{"port", m_connection.text(Option::Port).toStdString()},
                {"bottom", bottom.toStdString()},
                {"columns", digestOfText(m_select.toStdString())},
                {"bottom_row", isOneNumbered ? digestOfText(dump(lowest.front())) : std::string()}};
    }

    /// Whether the table was made anew, restored or swapped, so that rows behind the position were never read.
    /// Rows that are deleted from the bottom, as by archiving, and columns that are added change nothing.
    bool isAnotherTable(const Json &landmarks)
    {
        const QString after = stored("after");
        const QString bottom = stored("bottom");
        if (after.isEmpty() || bottom.isEmpty())
            return false;
        const auto differs = [&](const char *name) { return landmarks.at(name) != m_position.at(name); };
        if (differs("port") || (differs("top") && !stored("top").isEmpty() && !hasRow(u">=", stored("top"))))
            return true;
        if (differs("bottom"))
            return hasRow(u"<", bottom, after);
        const bool comparable =
            !differs("columns") && !stored("bottom_row").isEmpty() && !landmarks.value("bottom_row", "").empty();
        return comparable && differs("bottom_row") && hasRow(u"=", bottom, after);
    }

    void takePage(Delivery &delivery)
    {
        // A backlog need not be remembered: forgetting a row only gives a repeat.
        if (m_seen.size() > kMostRemembered)
            m_seen.clear();
        std::size_t count = 0;
        std::size_t bytes = 0;
        const QString page = m_select + where(u">", m_after) +
                             QStringLiteral(" ORDER BY %1 LIMIT %2").arg(m_cursor, QString::number(m_pageSize.count()));
        const bool whole = m_client.visitRows(page, parameters(m_after), [&](Json row) {
            ++count;
            m_after = cursorOf(row);
            bytes += take(std::move(row), delivery);
            return !delivery.isFull();
        });
        // A full page may have ended among rows that share a cursor value.
        m_amongTies = m_inPass = !whole || count == m_pageSize.count();
        m_pageSize.learn(count, bytes);
    }

    void takeTies(Delivery &delivery)
    {
        m_amongTies = !m_client.visitRows(m_select + where(u"=", m_after), parameters(m_after), [&](Json row) {
            take(std::move(row), delivery);
            return delivery.bytes < kMostTiedBytes;
        });
        if (!m_amongTies && !m_floor.isEmpty() && hasRow(u"=", m_after, m_floor))
            m_position["after"] = m_after.toStdString();
    }

    /// Returns the record's size, also if it is passed over.
    std::size_t take(Json row, Delivery &delivery)
    {
        row.erase(kCursorColumn);
        const std::string record = dump(row);
        const XXH128_hash_t hash = XXH3_128bits(record.data(), record.size());
        const Digest digest{hash.high64, hash.low64};
        if (m_seen.insert(digest).second && !m_seenBefore.contains(digest)) {
            const std::int64_t number = m_position.value("rows", std::int64_t{0}) + 1;
            delivery.add(m_location, RawRecord::ofLine(record, number));
            m_position["rows"] = number;
        }
        return record.size();
    }

    void endPass(Delivery &delivery)
    {
        m_position["after"] = m_floor.toStdString();
        m_seenBefore = std::exchange(m_seen, {});
        delivery.rest = m_connection.seconds(Option::Interval);
    }

    using Digest = std::pair<std::uint64_t, std::uint64_t>;

    Connection m_connection;
    QString m_location = m_connection.address();
    SqlClient m_client;
    Json m_position;
    QString m_cursor;
    QString m_select;
    bool m_atEnd = false;
    PageSize m_pageSize{kRowsAtOnce};

    bool m_inPass = false;
    /// Some rows whose cursor is `m_after` may still be unread.
    bool m_amongTies = false;
    /// `m_after` is the cursor that this pass has reached, and `m_floor` is where the next pass will start. Empty means
    /// the table's beginning.
    QString m_after;
    QString m_floor;
    std::set<Digest> m_seen;
    std::set<Digest> m_seenBefore;
};

} // namespace

std::unique_ptr<Link> links::sqlTable(const Connection &connection, const Json &position)
{
    return std::make_unique<SqlTableLink>(connection, position);
}

} // namespace fenhao
