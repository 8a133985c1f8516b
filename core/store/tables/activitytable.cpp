#include "core/store/tables/activitytable.h"

#include "core/store/sqlite/database.h"

namespace fenhao {
namespace {

Activity takeActivity(SqlStatement &row)
{
    Activity activity;
    KeyCounts &keys = activity.keys;
    row.read(activity.records, keys.agreed, keys.differing, keys.waiting, keys.rechecking);
    activity.delays = DelayHistogram::fromText(row.take<std::string>());
    return activity;
}

std::int64_t secondsIn(Duration span)
{
    return span / std::chrono::seconds(1);
}

} // namespace

void ActivityTable::add(Instant now, const std::string &channel, const Activity &activity)
{
    for (const Duration span : {kFineSpan, kCoarseSpan}) {
        const Instant start = now - now.time_since_epoch() % span;
        Activity sum = m_database
                           .first(takeActivity,
                                  "SELECT records, agreed, differing, waiting, rechecking, delays "
                                  "FROM activity WHERE (span_s, at_ms, channel) = (?, ?, ?)",
                                  secondsIn(span), start, channel)
                           .value_or(Activity());
        sum += activity;
        m_database.run("INSERT OR REPLACE INTO activity VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", secondsIn(span), start,
                       channel, sum.records, sum.keys.agreed, sum.keys.differing, sum.keys.waiting, sum.keys.rechecking,
                       sum.delays.toText());
    }
    m_database.run("DELETE FROM activity WHERE span_s = ? AND at_ms < ?", secondsIn(kFineSpan), now - kFineHistory);
}

void ActivityTable::forEach(Duration span, Instant from, const Visit &visit)
{
    SqlStatement rows =
        m_database.query("SELECT at_ms, channel, records, agreed, differing, waiting, rechecking, delays "
                         "FROM activity WHERE span_s = ? AND at_ms >= ? ORDER BY at_ms",
                         secondsIn(span), from);
    while (rows.next()) {
        const auto start = rows.take<Instant>();
        const auto channel = rows.take<std::string>();
        visit(start, channel, takeActivity(rows));
    }
}

} // namespace fenhao
