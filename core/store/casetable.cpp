#include "core/store/casetable.h"

#include "core/store/selection.h"

namespace fenhao {
namespace {

constexpr std::string_view kColumns =
    "id, kind, channel, payment_no, refund_no, order_no, day, verdict, fields, keys, basis, incident, state, "
    "opened_ms, closed_ms, reason, note, resolved_by, revision, currency, at_risk, delta, resolved_at_risk, risk_order";

std::string select(std::string_view condition)
{
    return "SELECT " + std::string(kColumns) + " FROM cases WHERE " + std::string(condition);
}

CaseRow readCase(Statement &in)
{
    CaseRow row;
    in.read(row.id, row.kind, row.key.channel, row.key.paymentNo, row.key.refundNo, row.orderNo, row.day, row.verdict,
            row.fields, row.keys, row.basis, row.incident, row.state, row.openedAt, row.closedAt, row.reason, row.note,
            row.resolvedBy, row.revision);
    const auto currency = in.take<Currency>();
    row.atRisk = in.takeMoney(currency);
    row.delta = in.takeOptionalMoney(currency);
    row.atRiskWhenResolved = in.takeOptionalMoney(currency);
    return row;
}

Selection selectionOf(const CaseFilter &filter)
{
    Selection selection("cases");
    selection.whereIn("state", filter.states);
    selection.whereIn("kind", filter.kinds);
    selection.within(filter.scope);
    selection.containing(filter.text, {"'#' || id", "payment_no", "refund_no", "order_no", "note"});
    return selection;
}

} // namespace

std::optional<CaseRow> CaseTable::find(std::int64_t id)
{
    return m_database.first(readCase, select("id = ?"), id);
}

std::optional<CaseRow> CaseTable::findDifference(KeyView key)
{
    static const std::string sql = select("kind = 'difference' AND payment_no = ? AND channel = ? AND refund_no = ?");
    return m_database.first(readCase, sql, key.paymentNo, key.channel, key.refundNo);
}

std::optional<CaseRow> CaseTable::findFinding(KeyView key)
{
    return m_database.first(
        readCase,
        select("kind <> 'difference' AND payment_no <> '' AND payment_no = ? AND channel = ? AND refund_no = ?"),
        key.paymentNo, key.channel, key.refundNo);
}

std::optional<CaseRow> CaseTable::findFinding(CaseKind kind, const Account &account)
{
    return m_database.first(readCase,
                            select("payment_no = '' AND channel = ? AND day = ? AND currency = ? AND kind = ?"),
                            account.channel, account.day, account.currency, kind);
}

void CaseTable::save(CaseRow &row)
{
    static const std::string sql = replaceInto("cases", kColumns);
    const Currency currency = row.atRisk.currency;
    const auto inOwnCurrency = [currency](const std::optional<Money> &money) {
        return money && money->currency == currency ? money : std::nullopt;
    };
    m_database.run(sql, row.id == 0 ? std::nullopt : std::optional(row.id), row.kind, row.key.channel,
                   row.key.paymentNo, row.key.refundNo, row.orderNo, row.day, row.verdict, row.fields, row.keys,
                   row.basis, row.incident, row.state, row.openedAt, row.closedAt, row.reason, row.note, row.resolvedBy,
                   row.revision, currency, row.atRisk, inOwnCurrency(row.delta), inOwnCurrency(row.atRiskWhenResolved),
                   riskOrder(row.atRisk));
    row.id = m_database.lastInsertId();
}

std::map<std::string, std::int64_t> CaseTable::countByChannel(const CaseFilter &filter)
{
    std::map<std::string, std::int64_t> counts;
    for (Statement rows = selectionOf(filter).select(m_database, "channel, count(*)", " GROUP BY 1"); rows.next();) {
        const auto channel = rows.take<std::string>();
        rows.read(counts[channel]);
    }
    return counts;
}

std::vector<CaseSum> CaseTable::sums(const CaseFilter &filter)
{
    // In two halves, so that SQLite's sum cannot overflow.
    Statement rows = selectionOf(filter).select(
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

void CaseTable::forEach(const CaseFilter &filter, const std::function<void(const CaseRow &)> &visit)
{
    for (Statement rows = selectionOf(filter).select(m_database, kColumns, " ORDER BY id"); rows.next();)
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
    return selectionOf(filter).page(m_database, kColumns, readCase,
                                    request.sort.key == SortKey::AtRisk ? "risk_order" : "opened_ms", request);
}

} // namespace fenhao
