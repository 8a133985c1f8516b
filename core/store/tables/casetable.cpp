#include "core/store/tables/casetable.h"

#include "core/base/json.h"
#include "core/store/sqlite/selection.h"

namespace fenhao {
namespace {

constexpr std::string_view kColumns =
    "id, kind, channel, payment_no, refund_no, order_no, day, time_ms, verdict, fields, fee_base, our_fee, their_fee, "
    "keys, basis, incident, state, opened_ms, closed_ms, owner, due_ms, reason, note, resolved_by, decision, "
    "promised_ms, borne_out, revision, key_row, reference, qualifier, currency, amount, at_risk, delta, "
    "resolved_at_risk, risk_order";

std::string select(std::string_view condition)
{
    return "SELECT " + std::string(kColumns) + " FROM cases WHERE " + std::string(condition);
}

CaseRow readCase(SqlStatement &in)
{
    CaseRow row;
    in.read(row.id, row.kind, row.key.channel, row.key.paymentNo, row.key.refundNo, row.orderNo, row.day, row.time,
            row.verdict, row.fields, row.feeBasis, row.keys, row.basis, row.incident, row.state, row.openedAt,
            row.closedAt, row.owner, row.due, row.reason, row.note, row.resolvedBy, row.decision, row.promisedBy,
            row.borneOut, row.revision, row.keyRowId, row.reference, row.qualifier);
    const auto currency = in.take<Currency>();
    row.amount = in.takeMoney(currency);
    row.atRisk = in.takeMoney(currency);
    row.delta = in.takeOptionalMoney(currency);
    row.atRiskWhenResolved = in.takeOptionalMoney(currency);
    return row;
}

/// Left to itself, SQLite would go through every case in the state to find a few.
std::string_view indexingFor(const CaseFilter &filter)
{
    if (filter.ids)
        return "NOT INDEXED";
    if (filter.decision || filter.awaitingApproval)
        return "INDEXED BY cases_by_decision";
    return filter.awaitingRecord ? "INDEXED BY cases_by_promise" : "";
}

Selection selectionOf(const CaseFilter &filter, std::string_view indexing = {})
{
    Selection selection("cases", indexing.empty() ? indexingFor(filter) : indexing);
    const auto whereSet = [&selection](std::string_view condition, const auto &value) {
        if (value)
            selection.where(condition, *value);
    };
    const auto order = [](std::optional<Minor> scaled) {
        return scaled ? std::optional(riskOrder(*scaled)) : std::nullopt;
    };
    selection.whereIn("state", filter.states);
    selection.whereIn("kind", filter.kinds);
    selection.whereIn("reason", filter.reasons);
    selection.whereIn("verdict", filter.verdicts);
    selection.within(filter.scope);
    whereSet("instr(' ' || fields || ' ', ' ' || ? || ' ') > 0", filter.field);
    whereSet("risk_order >= ?", order(filter.least));
    whereSet("risk_order <= ?", order(filter.most));
    whereSet("time_ms >= ?", filter.from);
    whereSet("time_ms <= ?", filter.until);
    whereSet("owner = ?", filter.owner);
    whereSet("due_ms < ?", filter.dueBefore);
    whereSet("decision = ?", filter.decision);
    whereSet("fields = ?", filter.fields);
    whereSet("(SELECT maker FROM decisions WHERE decisions.id = decision) IS NOT ?", filter.notDecidedBy);
    if (filter.awaitingApproval)
        selection.where("decision IS NOT NULL AND state = 'open'");
    if (filter.undecided)
        selection.where("decision IS NULL AND state = 'open'");
    if (filter.awaitingRecord)
        selection.where("promised_ms IS NOT NULL");
    if (filter.ids)
        selection.where("id IN (SELECT value FROM json_each(?))", dump(Json(*filter.ids)));
    selection.containing(filter.text,
                         {"'#' || id", "payment_no", "refund_no", "order_no", "reference", "note", "owner"});
    return selection;
}

/// Counts of open cases are part of every status, so they use the covering index `open_cases`.
Selection selectionToCount(const CaseFilter &filter)
{
    if (filter.states != EnumSet{CaseState::Open} || !indexingFor(filter).empty())
        return selectionOf(filter);
    Selection selection = selectionOf(filter, "INDEXED BY open_cases");
    selection.where("state = 'open'");
    return selection;
}

SortColumn caseOrder(SortKey key)
{
    switch (key) {
    case SortKey::Due: return {"due_ms"};
    case SortKey::Id: return {"id"};
    case SortKey::OrderNo: return SortColumn::text("order_no");
    case SortKey::Note: return SortColumn::text("note");
    case SortKey::Verdict: return SortColumn::text("(kind || ' ' || verdict || ' ' || fields)");
    default: return SortColumn::ofKeys(key).value_or(SortColumn{"opened_ms"});
    }
}

std::vector<IndexHash> sortedHashesOf(SqlStatement ids)
{
    std::vector<IndexHash> hashes;
    while (ids.next())
        hashes.push_back(hashOfId(ids.take<std::string>()));
    std::ranges::sort(hashes);
    return hashes;
}

} // namespace

std::optional<CaseRow> CaseTable::find(std::int64_t id)
{
    static const std::string sql = select("id = ?");
    return m_database.first(readCase, sql, id);
}

std::vector<CaseRow> CaseTable::about(KeyView key)
{
    static const std::string sql = select("payment_no <> '' AND payment_no = ? AND channel = ? AND refund_no = ?");
    std::vector<CaseRow> rows = m_database.all(readCase, sql, key.paymentNo, key.channel, key.refundNo);
    std::ranges::sort(rows, {}, &CaseRow::id);
    return rows;
}

std::optional<CaseRow> CaseTable::find(KeyView key, EnumSet<CaseKind> kinds)
{
    for (CaseRow &row : about(key)) {
        if (kinds.contains(row.kind))
            return std::move(row);
    }
    return std::nullopt;
}

std::optional<CaseRow> CaseTable::findFinding(CaseKind kind, const TotalsKey &account)
{
    return m_database.first(
        readCase,
        select("payment_no = '' AND reference = '' AND channel = ? AND day = ? AND currency = ? AND kind = ?"),
        account.channel, account.day, account.currency, kind);
}

std::optional<CaseRow> CaseTable::findOfPayment(std::string_view paymentNo, CaseKind kind)
{
    return m_database.first(readCase, select("payment_no <> '' AND payment_no = ? AND kind = ?"), paymentNo, kind);
}

std::optional<CaseRow> CaseTable::findOfFunds(CaseKind kind, std::string_view channel, std::string_view reference,
                                              std::string_view qualifier)
{
    static const std::string sql =
        select("reference <> '' AND reference = ? AND channel = ? AND kind = ? AND qualifier = ?");
    return m_database.first(readCase, sql, reference, channel, kind, qualifier);
}

std::vector<CaseRow> CaseTable::withReference(std::string_view reference)
{
    return m_database.all(readCase, select("reference <> '' AND reference = ?"), reference);
}

std::vector<CaseRow> CaseTable::ofFunds()
{
    return m_database.all(readCase, select("id IN (SELECT id FROM cases INDEXED BY one_case_a_reference WHERE "
                                           "reference <> '') AND state <> 'cleared'"));
}

void CaseTable::save(CaseRow &row)
{
    m_database.assertInTransaction();
    static const std::string sql = insertInto("cases", kColumns);
    const Currency currency = row.atRisk.currency;
    const auto inOwnCurrency = [currency](const std::optional<Money> &money) {
        return money && money->currency == currency ? money : std::nullopt;
    };
    if (row.id != 0)
        m_database.run("DELETE FROM cases WHERE id = ?", row.id);
    m_database.run(sql, row.id == 0 ? std::nullopt : std::optional(row.id), row.kind, row.key.channel,
                   row.key.paymentNo, row.key.refundNo, row.orderNo, row.day, row.time, row.verdict, row.fields,
                   row.feeBasis, row.keys, row.basis, row.incident, row.state, row.openedAt, row.closedAt, row.owner,
                   row.due, row.reason, row.note, row.resolvedBy, row.decision, row.promisedBy, row.borneOut,
                   row.revision, row.keyRowId, row.reference, row.qualifier, currency,
                   inOwnCurrency(row.amount).value_or(row.atRisk), row.atRisk, inOwnCurrency(row.delta),
                   inOwnCurrency(row.atRiskWhenResolved), riskOrder(row.atRisk));
    row.id = m_database.lastInsertId();
}

std::vector<CaseRow> CaseTable::promisedBefore(Instant instant, int limit)
{
    return m_database.all(readCase, select("promised_ms < ? ORDER BY promised_ms LIMIT ?"), instant, limit);
}

std::vector<CaseRow> CaseTable::openOfKind(CaseKind kind)
{
    static const std::string sql =
        select("id IN (SELECT id FROM cases INDEXED BY open_cases WHERE kind = ? AND state = 'open')");
    return m_database.all(readCase, sql, kind);
}

std::vector<CaseRow> CaseTable::openedSince(Instant since, std::int64_t afterId, std::int64_t limit)
{
    return m_database.all(readCase, select("id > ? AND opened_ms >= ? ORDER BY id LIMIT ?"), afterId, since, limit);
}

std::int64_t CaseTable::lastId()
{
    return m_database.value<std::int64_t>("SELECT max(id) FROM cases");
}

bool CaseTable::hasAnyOf(std::string_view paymentNo)
{
    return m_database.value<bool>("SELECT 1 FROM cases WHERE payment_no = ? AND payment_no <> ''", paymentNo);
}

std::vector<CaseRow> CaseTable::takeUnruled(int limit)
{
    std::vector<CaseRow> rows =
        m_database.all(readCase, select("id > (SELECT ruled_through FROM state) ORDER BY id LIMIT ?"), limit);
    if (!rows.empty())
        m_database.run("UPDATE state SET ruled_through = ?", rows.back().id);
    return rows;
}

void CaseTable::skipUnruled()
{
    m_database.run("UPDATE state SET ruled_through = (SELECT coalesce(max(id), 0) FROM cases)");
}

std::map<std::string, std::int64_t> CaseTable::countByChannel(const CaseFilter &filter)
{
    std::map<std::string, std::int64_t> counts;
    const Selection selection = selectionToCount(filter);
    // Grouped as the index is, so that nothing has to be sorted.
    SqlStatement rows = selection.select(m_database, "channel, count(*)", " GROUP BY kind, currency, channel");
    while (rows.next()) {
        const auto channel = rows.take<std::string>();
        counts[channel] += rows.take<std::int64_t>();
    }
    return counts;
}

std::vector<CaseSum> CaseTable::sums(const CaseFilter &filter)
{
    // The high and low 32 bits are summed separately, so that SQLite's 64-bit sum cannot overflow.
    SqlStatement rows = selectionToCount(filter).select(
        m_database, "kind, count(*), currency, sum(risk_order >> 32), sum(risk_order & 0xFFFFFFFF)", " GROUP BY 1, 3");
    std::vector<CaseSum> sums;
    while (rows.next()) {
        CaseSum &sum = sums.emplace_back();
        std::int64_t high = 0;
        std::int64_t low = 0;
        rows.read(sum.kind, sum.cases, sum.atRisk.currency, high, low);
        sum.atRisk.minor = (Minor{high} * (Minor{1} << 32U) + low) / Money{1, sum.atRisk.currency}.scaled();
    }
    return sums;
}

std::optional<Day> CaseTable::lastDay(const Scope &scope)
{
    SqlStatement row = selectionOf({.scope = scope}).select(m_database, "max(day)");
    return row.next() ? row.take<std::optional<Day>>() : std::nullopt;
}

void CaseTable::forEach(const CaseFilter &filter, const std::function<void(const CaseRow &)> &visit)
{
    for (SqlStatement rows = selectionOf(filter).select(m_database, kColumns, " ORDER BY id"); rows.next();)
        visit(readCase(rows));
}

std::vector<CaseRow> CaseTable::all(const CaseFilter &filter)
{
    std::vector<CaseRow> cases;
    forEach(filter, [&cases](const CaseRow &row) { cases.push_back(row); });
    return cases;
}

Page<CaseRow> CaseTable::page(const CaseFilter &filter, const PageRequest &request)
{
    Selection selection = selectionOf(filter);
    if (filter.states.empty() && indexingFor(filter).empty()) {
        std::vector<std::string> branches;
        for (const std::string_view state : namesOf(CaseState()))
            branches.push_back("state = '" + std::string(state) + '\'');
        selection.branchInto(std::move(branches));
    }
    return selection.page(m_database, kColumns, readCase, caseOrder(request.sort.key), request);
}

std::vector<IndexHash> CaseTable::paymentHashes()
{
    return sortedHashesOf(
        m_database.query("SELECT payment_no FROM cases INDEXED BY one_case_a_key WHERE payment_no <> ''"));
}

std::vector<IndexHash> CaseTable::followedPaymentHashes()
{
    return sortedHashesOf(m_database.query("SELECT payment_no FROM cases INDEXED BY following_cases "
                                           "WHERE kind = 'ticket' OR (kind = 'difference' AND state = 'open')"));
}

} // namespace fenhao
