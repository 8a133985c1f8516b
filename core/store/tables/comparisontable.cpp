#include "core/store/tables/comparisontable.h"

#include "core/store/sqlite/selection.h"

namespace fenhao {
namespace {

constexpr std::string_view kLineColumns = "cause, side, channel, payment_no, refund_no, time_ms, verdict, fields, "
                                          "other_day, currency, amount, delta, entered_ms, id";

Comparison readComparison(SqlStatement &row)
{
    Comparison own;
    row.read(own.id, own.day.channel, own.day.day, own.version, own.act.at, own.act.actor, own.inputs,
             own.throughRecord);
    own.figures = DayFigures::fromText(row.take<std::string>());
    row.read(own.withdrawal);
    return own;
}

ComparisonLine readLine(SqlStatement &row)
{
    ComparisonLine line;
    row.read(line.cause, line.side, line.key.channel, line.key.paymentNo, line.key.refundNo, line.time, line.verdict,
             line.fields, line.otherDay);
    const auto currency = row.take<Currency>();
    line.amount = row.takeMoney(currency);
    line.delta = row.takeOptionalMoney(currency);
    row.read(line.enteredAt, line.id);
    return line;
}

Closing readClosing(SqlStatement &row)
{
    Closing closing;
    row.read(closing.day.channel, closing.day.day, closing.comparisonId, closing.act.at, closing.act.actor);
    return closing;
}

Selection selectionOfLines(const LineFilter &filter)
{
    Selection selection("comparison_lines");
    selection.where("comparison = ?", filter.comparisonId);
    selection.whereIn("cause", filter.causes);
    selection.containing(filter.text, {"payment_no", "refund_no"});
    return selection;
}

} // namespace

void ComparisonTable::begin(Comparison &comparison)
{
    for (const std::int64_t id : m_database.all(
             +[](SqlStatement &row) { return row.take<std::int64_t>(); },
             "SELECT id FROM comparisons WHERE version IS NULL AND at_ms < ?",
             comparison.act.at - std::chrono::days(1)))
        abandon(id);
    m_database.run("INSERT INTO comparisons VALUES (NULL, ?, ?, NULL, ?, ?, '', 0, '', NULL)", comparison.day.channel,
                   comparison.day.day, comparison.act.at, comparison.act.actor);
    comparison.id = m_database.lastInsertId();
}

void ComparisonTable::complete(Comparison &comparison)
{
    comparison.version = 1 + m_database.value<int>("SELECT max(version) FROM comparisons WHERE channel = ? AND day = ?",
                                                   comparison.day.channel, comparison.day.day);
    m_database.run("UPDATE comparisons SET version = ?, inputs = ?, through_record = ?, figures = ? WHERE id = ?",
                   comparison.version, comparison.inputs, comparison.throughRecord, comparison.figures.toText(),
                   comparison.id);
}

void ComparisonTable::abandon(std::int64_t id)
{
    m_database.run("DELETE FROM comparison_lines WHERE comparison = ?", id);
    m_database.run("DELETE FROM comparisons WHERE id = ?", id);
}

void ComparisonTable::withdraw(std::int64_t id, std::int64_t withdrawal)
{
    m_database.run("UPDATE comparisons SET withdrawal = ? WHERE id = ?", withdrawal, id);
}

void ComparisonTable::addLine(std::int64_t comparisonId, const ComparisonLine &line)
{
    const std::optional<Money> delta =
        line.delta && line.delta->currency == line.amount.currency ? line.delta : std::nullopt;
    m_database.run("INSERT INTO comparison_lines VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                   comparisonId, line.cause, line.side, line.key.channel, line.key.paymentNo, line.key.refundNo,
                   line.time, line.verdict, line.fields, line.otherDay, line.amount.currency, line.amount, delta,
                   riskOrder(line.amount.abs()), line.enteredAt);
}

std::vector<Comparison> ComparisonTable::versions(const DayKey &day, Versions which)
{
    return m_database.all(readComparison,
                          "SELECT * FROM comparisons WHERE channel = ? AND day = ? AND version > 0 AND (withdrawal IS "
                          "NULL OR ?) ORDER BY version",
                          day.channel, day.day, which == Versions::All);
}

std::optional<Comparison> ComparisonTable::latest(std::string_view channel)
{
    return m_database.first(
        readComparison,
        "SELECT * FROM comparisons WHERE channel = ? AND version > 0 AND withdrawal IS NULL ORDER BY id DESC", channel);
}

std::optional<Day> ComparisonTable::lastClosedDay(std::string_view channel)
{
    return m_database.value<std::optional<Day>>("SELECT max(day) FROM closed_days WHERE channel = ?", channel);
}

std::set<DayKey> ComparisonTable::comparedDays(Versions which)
{
    std::set<DayKey> days;
    for (SqlStatement rows =
             m_database.query("SELECT channel, day FROM comparisons WHERE version > 0 AND (withdrawal IS NULL OR ?)",
                              which == Versions::All);
         rows.next();)
        days.insert({rows.take<std::string>(), rows.take<Day>()});
    return days;
}

Page<ComparisonLine> ComparisonTable::page(const LineFilter &filter, const PageRequest &request)
{
    const SortKey key = request.sort.key;
    return selectionOfLines(filter).page(m_database, kLineColumns, readLine,
                                         key == SortKey::Verdict
                                             ? SortColumn::text("(cause || ' ' || verdict)")
                                             : SortColumn::ofKeys(key).value_or(SortColumn{"time_ms"}),
                                         request);
}

Amounts ComparisonTable::sum(const LineFilter &filter)
{
    return selectionOfLines(filter).sum(m_database, "delta");
}

void ComparisonTable::forEachLine(std::int64_t comparisonId, Cause cause,
                                  const std::function<void(const ComparisonLine &)> &visit)
{
    Selection selection("comparison_lines");
    selection.where("comparison = ? AND cause = ?", comparisonId, cause);
    for (SqlStatement rows = selection.select(m_database, kLineColumns, " ORDER BY id"); rows.next();)
        visit(readLine(rows));
}

std::int64_t ComparisonTable::countLines(std::int64_t comparisonId, Cause cause)
{
    return m_database.value<std::int64_t>("SELECT count(*) FROM comparison_lines WHERE comparison = ? AND cause = ?",
                                          comparisonId, cause);
}

std::vector<Key> ComparisonTable::keysWith(std::int64_t comparisonId, Cause cause)
{
    return m_database.all(
        +[](SqlStatement &row) {
            return Key{row.take<std::string>(), row.take<std::string>(), row.take<std::string>()};
        },
        "SELECT channel, payment_no, refund_no FROM comparison_lines WHERE comparison = ? AND cause = ?", comparisonId,
        cause);
}

void ComparisonTable::close(const Closing &closing)
{
    m_database.assertInTransaction();
    m_database.run("INSERT INTO closed_days VALUES (?, ?, ?, ?, ?)", closing.day.channel, closing.day.day,
                   closing.comparisonId, closing.act.at, closing.act.actor);
}

void ComparisonTable::reopen(const DayKey &day)
{
    m_database.run("DELETE FROM closed_days WHERE channel = ? AND day = ?", day.channel, day.day);
}

std::vector<Closing> ComparisonTable::closings()
{
    return m_database.all(readClosing, "SELECT * FROM closed_days ORDER BY channel, day");
}

std::optional<Closing> ComparisonTable::closing(const DayKey &day)
{
    return m_database.first(readClosing, "SELECT * FROM closed_days WHERE channel = ? AND day = ?", day.channel,
                            day.day);
}

} // namespace fenhao
