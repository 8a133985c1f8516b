#include "core/store/tables/keytable.h"

#include "core/store/index/hashindex.h"
#include "core/store/index/retiredindex.h"
#include "core/store/sqlite/selection.h"
#include "core/store/tables/totalstable.h"
#include "core/store/tables/unlistedtable.h"
#include "core/store/unlistedrows.h"

#include <QScopeGuard>
#include <Qt>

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

/// Formats a gap as in `CNY -100.00, USD 14.00`.
std::string formatGap(const Amounts &gap)
{
    std::string text;
    for (const Money &delta : gap)
        text.append(text.empty() ? "" : ", ").append(delta.currency.code()).append(" ").append(delta.toString());
    return text;
}

Amounts takeGap(SqlStatement &row)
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

KeyRow readKey(SqlStatement &in)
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

    RecheckState &progress = row.progress;
    in.read(row.lastRecord, progress.arrived, progress.since, progress.watched, progress.attempts, progress.nextTry);
    progress.urgency = static_cast<Urgency>(in.take<int>());
    in.read(progress.lastAnswer, progress.unknownSince, progress.incident, outcome.feeBasis);
    return row;
}

void store(Database &database, const KeyRow &row)
{
    static const std::string sql = insertInto("keys", kColumns);
    const Outcome &outcome = row.outcome;
    const RecheckState &progress = row.progress;
    const std::optional<Money> delta = outcome.delta();
    database.run(sql, row.id, row.key.channel, row.key.paymentNo, row.key.refundNo, row.orderNo, row.day, row.time,
                 outcome.verdict, outcome.fields, row.stage, outcome.awaited, outcome.unconfirmed, row.late,
                 outcome.amount.currency, outcome.amount, outcome.feeDelta, outcome.paidDelta, outcome.atRisk.currency,
                 outcome.atRisk, delta, delta ? std::nullopt : std::optional(formatGap(outcome.gap)), row.lastRecord,
                 progress.arrived, progress.since, progress.watched, progress.attempts, progress.nextTry,
                 static_cast<int>(progress.urgency), progress.lastAnswer, progress.unknownSince, progress.incident,
                 outcome.feeBasis, riskOrder(outcome.atRisk));
}

// The indexes are partial, and SQLite uses one only for a query that repeats its condition.
constexpr std::string_view kUnsettled = "stage <> 'settled'";

/// The part of a filter that the tallies can answer too, as they have the same columns.
KeyFilter talliedPartOf(const KeyFilter &filter)
{
    return {.scope = filter.scope,
            .stages = filter.stages,
            .verdicts = filter.verdicts,
            .onlyLate = filter.onlyLate,
            .onlyUnconfirmed = filter.onlyUnconfirmed};
}

Selection selectionOf(const KeyFilter &filter, const char *table = "keys")
{
    Selection selection(table);
    selection.whereIn("stage", filter.stages);
    if (!filter.stages.empty() && !filter.stages.contains(Stage::Settled))
        selection.where(kUnsettled);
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
        selection.where("unconfirmed = 1 AND (channel, day) NOT IN (SELECT channel, day FROM coverage_in_force WHERE "
                        "side = 'channel' "
                        "GROUP BY 1, 2 HAVING max(extent <> 'start') AND max(extent <> 'end'))");
    selection.containing(filter.text, {"payment_no", "refund_no", "order_no"});
    return selection;
}

/// Returns the SQL condition for the index range that holds keys with this stage, verdict and lateness.
std::string branchOf(Stage stage, Verdict verdict, bool late)
{
    std::string branch = "stage = '" + std::string(nameOf(stage)) + "' AND ";
    if (stage != Stage::Settled)
        return branch.append(kUnsettled);
    return branch.append("verdict = '").append(nameOf(verdict)).append(late ? "' AND late = 1" : "' AND late = 0");
}

/// How many keys the tallies have in each branch.
std::map<std::string, std::int64_t> countByBranch(Database &database, const KeyFilter &filter)
{
    std::map<std::string, std::int64_t> keys;
    const Selection tallies = selectionOf(talliedPartOf(filter), "tallies");
    for (SqlStatement rows = tallies.select(database, "stage, verdict, late, keys", " AND keys > 0"); rows.next();) {
        const auto stage = rows.take<Stage>();
        const auto verdict = rows.take<Verdict>();
        const std::string branch = branchOf(stage, verdict, rows.take<bool>());
        keys[branch] += rows.take<std::int64_t>();
    }
    return keys;
}

SortColumn keyOrder(SortKey key)
{
    switch (key) {
    case SortKey::NextTry: return {"coalesce(next_try_ms, 0)"};
    case SortKey::Due: return {"since_ms"};
    case SortKey::Id: return {"last_record"};
    case SortKey::Attempts: return {"attempts"};
    case SortKey::FeeDelta: return SortColumn::money("fee_delta");
    case SortKey::OrderNo: return SortColumn::text("order_no");
    case SortKey::Stage: return SortColumn::text("stage");
    case SortKey::Awaited: return SortColumn::text("awaited");
    case SortKey::Answer: return SortColumn::text("coalesce(last_answer, '')");
    default: return SortColumn::ofKeys(key).value_or(SortColumn{"time_ms"});
    }
}

} // namespace

std::optional<KeyRow> KeyTable::find(KeyView key)
{
    const IndexHash hash = hashOfKey(key);
    std::vector<RecordNo> records = findInIndex(m_database, IndexName::Keys, hash);
    if (std::optional<KeyRow> row = find(key, records))
        return row;
    const ArchiveTable archives(m_database);
    return RetiredIndex(m_database, archives).complete(IndexName::Keys, hash, records) ? find(key, records)
                                                                                       : std::nullopt;
}

std::optional<KeyRow> KeyTable::find(KeyView key, std::span<const RecordNo> records)
{
    static const std::string sql = select("WHERE id = ?");
    for (const RecordNo record : records) {
        if (std::optional<KeyRow> row = m_database.first(readKey, sql, record); row && row->key.view() == key)
            return row;
    }
    for (const RecordNo record : records) {
        if (!m_unlisted.contains(record))
            continue;
        if (KeyRow row = m_unlistedRows.rowAt(record); row.key.view() == key)
            return row;
    }
    return std::nullopt;
}

RecordSet KeyTable::idsAround(std::span<const RecordNo> records)
{
    RecordSet found;
    while (!records.empty()) {
        const auto end = std::ranges::upper_bound(records, SpanBits::spanOf(records.front()), {}, SpanBits::spanOf);
        for (SqlStatement rows =
                 m_database.query("SELECT id FROM keys WHERE id BETWEEN ? AND ?", records.front(), *std::prev(end));
             rows.next();)
            found.insert(rows.take<RecordNo>());
        records = {end, records.end()};
    }
    return found;
}

RecordSet KeyTable::idsFrom(RecordNo first)
{
    RecordSet found;
    for (SqlStatement rows = m_database.query("SELECT id FROM keys WHERE id >= ?", std::max<RecordNo>(0, first));
         rows.next();)
        found.insert(rows.take<RecordNo>());
    return found;
}

std::vector<std::pair<Instant, Key>> KeyTable::latestBefore(Instant from, Instant until, std::int64_t count)
{
    // No index has all rows by time, so each range of the two that have some is asked for its share.
    static const std::vector<std::string> ranges = [] {
        std::vector<std::string> all;
        for (const Stage stage : {Stage::Waiting, Stage::Rechecking, Stage::Suspected, Stage::Resolved})
            all.push_back("keys_by_stage WHERE stage <> 'settled' AND stage = '" + std::string(nameOf(stage)) + '\'');
        for (const Verdict verdict : {Verdict::Matched, Verdict::Explained, Verdict::NoMoney}) {
            for (const char *late : {"0", "1"})
                all.push_back("settled_by_time WHERE stage = 'settled' AND verdict = '" + std::string(nameOf(verdict)) +
                              "' AND late = " + late);
        }
        return all;
    }();
    const auto within = [](const std::string &range) {
        return " FROM keys INDEXED BY " + range + " AND time_ms >= ? AND time_ms < ?";
    };
    for (const std::string &range : ranges) {
        from = m_database
                   .value<std::optional<Instant>>(
                       "SELECT time_ms" + within(range) + " ORDER BY 1 DESC LIMIT 1 OFFSET ?", from, until, count - 1)
                   .value_or(from);
    }
    std::vector<std::pair<Instant, Key>> keys;
    for (const std::string &range : ranges) {
        for (SqlStatement rows =
                 m_database.query("SELECT time_ms, channel, payment_no, refund_no" + within(range), from, until);
             rows.next();) {
            auto &[time, key] = keys.emplace_back();
            rows.read(time, key.channel, key.paymentNo, key.refundNo);
        }
    }
    return keys;
}

void KeyTable::list(std::span<const RecordNo> records, Instant now)
{
    for (const RecordNo record : records) {
        KeyRow row = m_unlistedRows.rowAt(record);
        row.progress.arrived = std::min(row.progress.arrived, now);
        row.progress.since = std::min(row.progress.since, now);
        m_unlisted.remove(record);
        store(m_database, row);
    }
}

std::int64_t KeyTable::countUnlisted(const Scope &scope)
{
    if (m_unlisted.isEmpty())
        return 0;
    const KeyFilter waiting{scope, {Stage::Waiting}};
    std::int64_t count = -selectionOf(waiting).count(m_database);
    for (const auto &[branch, keys] : countByBranch(m_database, waiting))
        count += keys;
    return count;
}

void KeyTable::forEachUnlisted(const std::function<void(const KeyRow &)> &visit)
{
    m_unlisted.around().forEachStretch([&](const std::vector<RecordNo> &records) {
        for (const RecordNo record : records)
            visit(m_unlistedRows.rowAt(record));
    });
}

std::optional<Instant> KeyTable::earliestWatched(std::string_view channel, SideSet awaited)
{
    std::optional<Instant> earliest;
    if (awaited != kBothSides)
        earliest = m_unlisted.earliest(channel, opposite(awaited.values().front()));
    for (const KeyRow &row : watchedBefore(channel, awaited, false, earliest.value_or(Instant::max()), 1))
        earliest = row.progress.since;
    return earliest;
}

void KeyTable::drop(std::int64_t id)
{
    if (id != 0 && !m_unlisted.remove(id))
        m_database.run("DELETE FROM keys WHERE id = ?", id);
}

std::int64_t KeyTable::idOf(KeyView key, std::span<const RecordNo> records)
{
    const std::optional<KeyRow> row = find(key, records);
    return row ? row->id : 0;
}

std::int64_t KeyTable::replace(const std::optional<KeyRow> &before, KeyRow after)
{
    m_database.assertInTransaction();
    const std::int64_t storedId = before ? before->id : 0;
    if (before)
        m_totalsTable.pending().countKey(*before, -1);
    m_totalsTable.pending().countKey(after, +1);
    drop(storedId);
    if (!after.needsStoring())
        return 0;
    // A record belongs to one key, so its number makes an id that no other row ever has.
    after.id = storedId != 0 ? storedId : after.lastRecord;
    store(m_database, after);
    return after.id;
}

void KeyTable::remove(const KeyRow &row)
{
    m_totalsTable.pending().countKey(row, -1);
    drop(row.id);
}

void KeyTable::advance(const KeyRow &before, const KeyRow &after)
{
    if (after.stage != before.stage) {
        m_totalsTable.pending().countKey(before, -1);
        m_totalsTable.pending().countKey(after, +1);
        m_database.run("UPDATE keys SET stage = ? WHERE id = ?", after.stage, after.id);
    }
    const RecheckState &progress = after.progress;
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
    SqlStatement ids =
        m_database.query("SELECT id FROM keys INDEXED BY keys_ready WHERE urgency > 0 AND channel = ? AND awaited = ? "
                         "ORDER BY urgency DESC, risk_order DESC",
                         channel, awaited);
    while (std::ssize(rows) < limit && ids.next()) {
        if (const auto id = ids.take<std::int64_t>(); !except.contains(id))
            rows.push_back(m_database.first(readKey, byId, id).value());
    }
    return rows;
}

std::vector<KeyRow> KeyTable::timedAfter(Instant now, std::int64_t afterId, int limit)
{
    static const std::string sql = select("WHERE id > ? AND next_try_ms > ? ORDER BY id LIMIT ?");
    return m_database.all(readKey, sql, afterId, now, limit);
}

void KeyTable::rewind(Instant now)
{
    m_unlisted.rewind(now);
    m_database.run("UPDATE keys SET arrived_ms = min(arrived_ms, ?1), since_ms = min(since_ms, ?1), "
                   "unknown_since_ms = min(unknown_since_ms, ?1) "
                   "WHERE arrived_ms > ?1 OR since_ms > ?1 OR unknown_since_ms > ?1",
                   now);
}

void KeyTable::unready()
{
    m_database.run("UPDATE keys SET urgency = 0 WHERE urgency > 0");
}

std::int64_t KeyTable::size()
{
    return m_database.value<std::int64_t>(
        "SELECT (SELECT count(*) FROM keys) + (SELECT coalesce(sum(keys), 0) FROM unlisted_keys)");
}

std::vector<std::int64_t> KeyTable::countByAttempts(const Scope &scope)
{
    const Selection selection = selectionOf({scope, {Stage::Rechecking}});
    std::vector<std::int64_t> counts;
    for (SqlStatement rows = selection.select(m_database, "attempts, count(*)", " GROUP BY 1 ORDER BY 1");
         rows.next();) {
        counts.resize(rows.take<std::size_t>() + 1);
        counts.back() = rows.take<std::int64_t>();
    }
    return counts;
}

Page<KeyRow> KeyTable::page(const KeyFilter &filter, const PageRequest &request)
{
    const std::map<std::string, std::int64_t> counts = countByBranch(m_database, filter);
    if (counts.empty())
        return {};
    // A scope that leaves nothing out would only slow the walk through the index.
    KeyFilter narrowed = filter;
    narrowed.scope = {};
    if (narrowed != filter && countByBranch(m_database, narrowed) != counts)
        narrowed.scope = filter.scope;
    narrowed.stages = {};
    Selection selection = selectionOf(narrowed);
    const auto branches = counts | std::views::keys;
    selection.branchInto({branches.begin(), branches.end()});

    std::optional<std::int64_t> total;
    if (request.counted && filter == talliedPartOf(filter)) {
        // The tallies count keys and not rows. Hardly any prompt match has a row, and nor has an unlisted key, so those
        // rows are counted in SQL.
        const std::string promptMatches = branchOf(Stage::Settled, Verdict::Matched, false);
        const std::string waiting = m_unlisted.isEmpty() ? std::string() : branchOf(Stage::Waiting, {}, false);
        total = 0;
        for (const auto &[branch, keys] : counts)
            *total +=
                branch == promptMatches || branch == waiting ? selection.count(m_database, " AND " + branch) : keys;
    }
    return selection.page(m_database, kColumns, readKey, keyOrder(request.sort.key), request, total);
}

Amounts KeyTable::sum(const KeyList &list)
{
    const Selection selection = selectionOf(list.filter);
    if (list.kind == KeyListKind::Rechecks)
        return selection.sum(m_database, "at_risk", "at_risk_currency");
    return selection.sum(m_database, list.kind == KeyListKind::Pending ? "amount" : "delta");
}

void KeyTable::forEach(const Scope &scope, Stage stage, const std::function<void(const KeyRow &)> &visit)
{
    for (SqlStatement rows = selectionOf({scope, {stage}}).select(m_database, kColumns, " ORDER BY time_ms");
         rows.next();)
        visit(readKey(rows));
    if (stage != Stage::Waiting || countUnlisted(scope) == 0)
        return;
    forEachUnlisted([&](const KeyRow &row) {
        if ((scope.channel.empty() || row.key.channel == scope.channel) &&
            row.day >= scope.firstDay.value_or(row.day) && row.day <= scope.lastDay.value_or(row.day))
            visit(row);
    });
}

void KeyTable::forEach(const std::function<void(const KeyRow &)> &visit)
{
    // There may be too many to sort in memory.
    m_database.runScript("PRAGMA temp_store = FILE");
    const auto restore =
        qScopeGuard([this] { std::ignore = attempt([this] { m_database.runScript("PRAGMA temp_store = MEMORY"); }); });
    for (SqlStatement rows = m_database.query(select("ORDER BY payment_no, channel, refund_no")); rows.next();)
        visit(readKey(rows));
    forEachUnlisted(visit);
}

} // namespace fenhao
