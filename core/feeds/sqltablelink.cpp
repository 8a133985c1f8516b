#include "core/feeds/links.h"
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
/// So many rows can be dated in the future without carrying the cursor past the present.
constexpr int kWitnesses = 100;
constexpr std::size_t kMostRemembered = 1'000'000;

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
        , m_select(m_client.selectAsText(m_client.quoted(connection.text(Option::Table))))
    {}

    Delivery next() override
    {
        if (!m_inPass)
            startPass();
        std::vector<Json> rows = m_client.rows(
            m_select + where(u">", m_after) + QStringLiteral(" ORDER BY %1 LIMIT %2").arg(m_cursor).arg(kRowsAtOnce),
            parameters(m_after));
        m_inPass = rows.size() == kRowsAtOnce;
        if (m_inPass) { // the page may end among rows with one value
            m_after = cursorOf(rows.back());
            std::erase_if(rows, [this](const Json &row) { return cursorOf(row) == m_after; });
            std::ranges::move(m_client.rows(m_select + where(u"=", m_after), parameters(m_after)),
                              std::back_inserter(rows));
        }
        Delivery delivery;
        take(rows, delivery);
        if (m_inPass)
            keepPlaceInPass();
        else
            endPass(delivery);
        m_atEnd = !m_inPass || (m_atEnd && delivery.messages.empty());
        delivery.atEnd = m_atEnd;
        delivery.position = dump(m_position);
        return delivery;
    }

private:
    QString where(QStringView relation, const QString &value) const
    {
        return value.isEmpty() ? QStringLiteral(" WHERE %1 IS NOT NULL").arg(m_cursor)
                               : QStringLiteral(" WHERE %1 %2 :cursor").arg(m_cursor, relation);
    }

    static QVariantMap parameters(const QString &value)
    {
        return value.isEmpty() ? QVariantMap() : QVariantMap{{QStringLiteral(":cursor"), parameterOf(value)}};
    }

    QString cursorOf(const Json &row) const
    {
        const std::string name = asciiLower(m_connection.text(Option::Cursor).toStdString());
        for (const auto &column : row.items()) {
            if (asciiLower(column.key()) == name)
                return toQString(column.value().get<std::string>());
        }
        return {};
    }

    /// A time keeps its spelling, as SQLite compares it as text.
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

    void startPass()
    {
        const std::vector<Json> top =
            m_client.rows(m_select + where({}, {}) +
                          QStringLiteral(" ORDER BY %1 DESC LIMIT 1 OFFSET %2").arg(m_cursor).arg(kWitnesses));
        m_floor = top.empty() ? QString() : lessOverlap(cursorOf(top.front()));
        m_after = toQString(m_position.value("after", ""));
    }

    void take(const std::vector<Json> &rows, Delivery &delivery)
    {
        std::int64_t count = m_position.value("rows", std::int64_t{0});
        // A backlog need not be remembered: forgetting a row only gives a repeat.
        if (m_seen.size() > kMostRemembered)
            m_seen.clear();
        for (const Json &row : rows) {
            const std::string record = dump(row);
            const XXH128_hash_t hash = XXH3_128bits(record.data(), record.size());
            const Digest digest{hash.high64, hash.low64};
            m_seen.insert(digest);
            if (!m_seenBefore.contains(digest))
                delivery.add(m_location, RawRecord::ofLine(record, ++count));
        }
        m_position["rows"] = count;
    }

    /// The database does the comparing, since only it knows how the column is ordered.
    void keepPlaceInPass()
    {
        QVariantMap both = parameters(m_after);
        both.insert(QStringLiteral(":floor"), parameterOf(m_floor));
        const QString belowFloor = QStringLiteral(" AND %1 <= :floor LIMIT 1").arg(m_cursor);
        if (!m_floor.isEmpty() && !m_client.rows(m_select + where(u"=", m_after) + belowFloor, both).empty())
            m_position["after"] = m_after.toStdString();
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

    bool m_inPass = false;
    /// Where this pass has come to, and where the next will start. Empty is the table's beginning.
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
