#include "core/store/keytable.h"

#include "core/store/hashindex.h"
#include "core/store/ledger.h"
#include "core/store/selection.h"

#include <QScopeGuard>

#include <numeric>
#include <ranges>

namespace fenhao {
namespace {

constexpr std::string_view kColumns =
    "id, channel, payment_no, refund_no, order_no, day, time_ms, verdict, fields, stage, awaited, unconfirmed, late, "
    "currency, amount, fee_delta, paid_delta, at_risk_currency, at_risk, delta, gap, last_record, arrived_ms, "
    "since_ms, watched, attempts, next_try_ms, urgency, last_answer, unknown_since_ms, incident, "
    "fee_base, our_fee, their_fee, risk_order";

std::string select(std::string_view tail)
{
    return "SELECT " + std::string(kColumns) + " FROM keys " + std::string(tail);
}

/// Such as `CNY -100.00, USD 14.00`.
std::string formatGap(const Amounts &gap)
{
    std::string text;
    for (const Money &delta : gap)
        text.append(text.empty() ? "" : ", ").append(delta.currency.code()).append(" ").append(delta.toString());
    return text;
}

Amounts takeGap(Statement &row)
{
    Amounts gap;
    for (const QString &part : row.take<QString>().split(QLatin1String(", "), Qt::SkipEmptyParts)) {
        const std::string text = part.toStdString();
        const std::optional<Currency> currency = Currency::fromCode(text.substr(0, 3));
        const auto minor =
            parseDecimal(part.mid(4).toStdString(), currency.value_or(Currency()).decimals(), kSumDigits);
        if (!currency || !minor)
            row.refuseValue(text);
        gap.add({*minor, *currency});
    }
    return gap;
}

KeyRow readKey(Statement &in)
{
    KeyRow row;
    Outcome &outcome = row.outcome;
    in.read(row.id, row.key.channel, row.key.paymentNo, row.key.refundNo, row.orderNo, row.day, row.time,
            outcome.verdict, outcome.fields, row.stage, outcome.awaited, outcome.unconfirmed, row.late);
    const auto currency = in.take<Currency>();
    outcome.amount = in.takeMoney(currency);
    outcome.feeDelta = in.takeOptionalMoney(currency);
    outcome.paidDelta = in.takeOptionalMoney(currency);
    outcome.atRisk = in.takeMoney(in.take<Currency>());
    const std::optional<Money> delta = in.takeOptionalMoney(currency);
    outcome.gap = takeGap(in);
    if (delta)
        outcome.gap.add(*delta);

    Progress &progress = row.progress;
    in.read(row.lastRecord, progress.arrived, progress.since, progress.watched, progress.attempts, progress.nextTry);
    progress.urgency = static_cast<Urgency>(in.take<int>());
    in.read(progress.lastAnswer, progress.unknownSince, progress.incident, outcome.feeBasis);
    return row;
}

void store(Database &database, const KeyRow &row)
{
    static const std::string sql = insertInto("keys", kColumns);
    const Outcome &outcome = row.outcome;
    const Progress &progress = row.progress;
    const std::optional<Money> delta = outcome.delta();
    database.run(sql, row.id, row.key.channel, row.key.paymentNo, row.key.refundNo, row.orderNo, row.day, row.time,
                 outcome.verdict, outcome.fields, row.stage, outcome.awaited, outcome.unconfirmed, row.late,
                 outcome.amount.currency, outcome.amount, outcome.feeDelta, outcome.paidDelta, outcome.atRisk.currency,
                 outcome.atRisk, delta, delta ? std::nullopt : std::optional(formatGap(outcome.gap)), row.lastRecord,
                 progress.arrived, progress.since, progress.watched, progress.attempts, progress.nextTry,
                 static_cast<int>(progress.urgency), progress.lastAnswer, progress.unknownSince, progress.incident,
                 outcome.feeBasis, riskOrder(outcome.atRisk));
}

Selection selectionOf(const KeyFilter &filter)
{
    Selection selection("keys");
    selection.whereIn("stage", filter.stages);
    selection.whereIn("verdict", filter.verdicts);
    selection.within(filter.scope);
    if (filter.direction == Direction::Long)
        selection.where("(delta GLOB '[0-9]*' AND delta GLOB '*[1-9]*' OR gap GLOB '* [0-9]*')");
    if (filter.direction == Direction::Short)
        selection.where("(delta GLOB '-*' OR gap GLOB '* -*')");
    if (!filter.awaited.empty())
        selection.where("awaited = ?", filter.awaited);
    if (filter.attempts)
        selection.where("attempts = ?", *filter.attempts);
    if (filter.onlyLate)
        selection.where("late = 1");
    if (filter.onlyUnconfirmed)
        selection.where(
            "unconfirmed = 1 AND (channel, day) NOT IN (SELECT channel, day FROM coverage WHERE side = 'channel')");
    selection.containing(filter.text, {"payment_no", "refund_no", "order_no"});
    return selection;
}

std::map<Stage, std::int64_t> countByStage(const Books &books, EnumSet<Stage> stages)
{
    std::map<Stage, std::int64_t> keys;
    for (const auto &[key, tally] : books.tallies) {
        if (stages.contains(key.stage) && tally.keys > 0)
            keys[key.stage] += tally.keys;
    }
    return keys;
}

std::string sortColumn(SortKey key)
{
    switch (key) {
    case SortKey::AtRisk: return "risk_order";
    case SortKey::NextTry: return "coalesce(next_try_ms, 0)";
    case SortKey::Time:
    case SortKey::Due: break;
    }
    return "time_ms";
}

} // namespace

std::optional<KeyRow> KeyTable::find(KeyView key)
{
    return find(key, findInIndex(m_database, IndexName::Keys, hashOfKey(key)));
}

std::optional<KeyRow> KeyTable::find(KeyView key, std::span<const RecordNo> records)
{
    static const std::string sql = select("WHERE id = ?");
    for (const RecordNo record : records) {
        if (std::optional<KeyRow> row = m_database.first(readKey, sql, record); row && row->key.view() == key)
            return row;
    }
    return std::nullopt;
}

std::int64_t KeyTable::idOf(KeyView key, std::span<const RecordNo> records)
{
    const std::optional<KeyRow> row = find(key, records);
    return row ? row->id : 0;
}

std::int64_t KeyTable::replace(const std::optional<KeyRow> &before, KeyRow after)
{
    const std::int64_t storedId = before ? before->id : 0;
    if (before)
        m_ledger.pending().countKey(*before, -1);
    m_ledger.pending().countKey(after, +1);
    if (storedId != 0)
        m_database.run("DELETE FROM keys WHERE id = ?", storedId);
    if (!after.needsStoring())
        return 0;
    // A record belongs to one key, so its number makes an id that no other row ever has.
    after.id = storedId != 0 ? storedId : after.lastRecord;
    store(m_database, after);
    return after.id;
}

void KeyTable::advance(const KeyRow &before, const KeyRow &after)
{
    if (after.stage != before.stage) {
        m_ledger.pending().countKey(before, -1);
        m_ledger.pending().countKey(after, +1);
        m_database.run("UPDATE keys SET stage = ? WHERE id = ?", after.stage, after.id);
    }
    const Progress &progress = after.progress;
    m_database.run("UPDATE keys SET (watched, attempts, next_try_ms, urgency, last_answer, unknown_since_ms, incident) "
                   "= (?, ?, ?, ?, ?, ?, ?) WHERE id = ?",
                   progress.watched, progress.attempts, progress.nextTry, static_cast<int>(progress.urgency),
                   progress.lastAnswer, progress.unknownSince, progress.incident, after.id);
}

std::vector<KeyRow> KeyTable::watchedBefore(std::string_view channel, SideSet awaited, bool unconfirmed, Instant cutoff,
                                            int limit)
{
    static const std::string sql =
        select("INDEXED BY keys_watched WHERE watched = 1 AND channel = ? AND unconfirmed = ? "
               "AND awaited = ? AND since_ms < ? ORDER BY since_ms LIMIT ?");
    return m_database.all(readKey, sql, channel, unconfirmed, awaited, cutoff, limit);
}

std::vector<KeyRow> KeyTable::timedOut(Instant now, int limit)
{
    static const std::string sql =
        select("INDEXED BY keys_timed WHERE next_try_ms <= ? AND urgency = 0 ORDER BY next_try_ms LIMIT ?");
    return m_database.all(readKey, sql, now, limit);
}

std::vector<KeyRow> KeyTable::ready(std::string_view channel, SideSet awaited, int limit,
                                    const std::unordered_set<std::int64_t> &except)
{
    static const std::string byId = select("WHERE id = ?");
    std::vector<KeyRow> rows;
    Statement ids =
        m_database.query("SELECT id FROM keys INDEXED BY keys_ready WHERE urgency > 0 AND channel = ? AND awaited = ? "
                         "ORDER BY urgency DESC, risk_order DESC",
                         channel, awaited);
    while (std::ssize(rows) < limit && ids.next()) {
        if (const auto id = ids.take<std::int64_t>(); !except.contains(id))
            rows.push_back(m_database.first(readKey, byId, id).value());
    }
    return rows;
}

void KeyTable::unready()
{
    m_database.run("UPDATE keys SET urgency = 0 WHERE urgency > 0");
}

std::int64_t KeyTable::size()
{
    return m_database.value<std::int64_t>("SELECT count(*) FROM keys");
}

std::vector<std::int64_t> KeyTable::countByAttempts(const Scope &scope)
{
    Selection selection("keys");
    selection.whereIn<Stage>("stage", {Stage::Rechecking});
    selection.within(scope);
    std::vector<std::int64_t> counts;
    for (Statement rows = selection.select(m_database, "attempts, count(*)", " GROUP BY 1 ORDER BY 1"); rows.next();) {
        counts.resize(rows.take<std::size_t>() + 1);
        counts.back() = rows.take<std::int64_t>();
    }
    return counts;
}

Page<KeyRow> KeyTable::page(const KeyFilter &filter, const PageRequest &request)
{
    KeyFilter narrowed = filter;
    std::optional<std::int64_t> total;
    // Every key that is not settled has a row, so the tallies know how many there are, and where there are none.
    if (request.counted && !filter.stages.empty() && !filter.stages.contains(Stage::Settled)) {
        const auto tallied = [&](const Scope &scope) { return countByStage(m_ledger.read(scope), filter.stages); };
        const std::map<Stage, std::int64_t> keys = tallied(filter.scope);
        if (keys.empty())
            return {};
        narrowed.stages = {};
        for (const Stage stage : keys | std::views::keys)
            narrowed.stages.insert(stage);
        if (keys == tallied({}))
            narrowed.scope = {};
        if (filter == KeyFilter{filter.scope, filter.stages}) {
            const auto counts = keys | std::views::values;
            total = std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
        }
    }
    const EnumSet<Stage> stages = std::exchange(narrowed.stages, {});
    Selection selection = selectionOf(narrowed);
    selection.whereInBranches("stage", stages);
    return selection.page(m_database, kColumns, readKey, sortColumn(request.sort.key), request, total);
}

std::int64_t KeyTable::count(const KeyFilter &filter)
{
    Statement row = selectionOf(filter).select(m_database, "count(*)");
    return row.next() ? row.take<std::int64_t>() : 0;
}

void KeyTable::forEach(const Scope &scope, Stage stage, const std::function<void(const KeyRow &)> &visit)
{
    for (Statement rows = selectionOf({scope, {stage}}).select(m_database, kColumns, " ORDER BY time_ms"); rows.next();)
        visit(readKey(rows));
}

void KeyTable::forEach(const std::function<void(const KeyRow &)> &visit)
{
    // There may be too many to sort in memory.
    m_database.runScript("PRAGMA temp_store = FILE");
    const auto restore =
        qScopeGuard([this] { std::ignore = attempt([this] { m_database.runScript("PRAGMA temp_store = MEMORY"); }); });
    for (Statement rows = m_database.query(select("ORDER BY payment_no, channel, refund_no")); rows.next();)
        visit(readKey(rows));
}

} // namespace fenhao
