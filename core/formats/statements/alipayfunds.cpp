#include "core/formats/statements/alipayfunds.h"

#include "core/base/text.h"
#include "core/formats/bills/alipayrows.h"

#include <QRegularExpression>

#include <algorithm>

namespace fenhao {

namespace {

std::string textOfTitle(const TableTop &top)
{
    std::string text;
    for (const TableTop::Row &row : top.title)
        text.append(row.front()).append("\n");
    return text;
}

MovementKind alipayKindOf(std::string_view type, bool comesIn, bool namesOrder)
{
    const auto has = [type](std::string_view word) { return type.find(word) != std::string_view::npos; };
    if (has("收费") || has("退费") || has("服务费"))
        return namesOrder ? MovementKind::Fee : MovementKind::AccountFee;
    if (has("提现") || has("退票"))
        return MovementKind::Payout;
    // The same words with the other sign are the merchant's own purchases.
    if ((has("在线支付") || has("交易付款")) && comesIn)
        return MovementKind::Payment;
    if (has("退款") && !comesIn)
        return MovementKind::Refund;
    if (has("充值"))
        return MovementKind::Deposit;
    if (has("保证金") || has("冻结"))
        return MovementKind::Reserve;
    return has("转账") || has("分账") ? MovementKind::Transfer : MovementKind::Other;
}

} // namespace

bool AlipayFunds::isHeader(const Header &header)
{
    return header.find({"账务流水号"}) && header.find({"发生时间"}) && header.find({"收入金额(+元)"}) &&
           header.find({"支出金额(-元)"}) && header.find({"账户余额(元)"});
}

AlipayFunds::AlipayFunds(const TableTop &top, StatementSet &set)
    : StatementRows(top, set)
    , m_statement(set.begin(AlipayRows::accountIn(textOfTitle(top)), Currency()))
{
    if (const auto days = AlipayRows::daysIn(textOfTitle(top)))
        std::tie(m_statement.firstDay, m_statement.lastDay) = *days;
}

void AlipayFunds::read()
{
    if (cells().front().starts_with('#')) {
        readTrailer();
        return;
    }
    if (m_incoming.isProved || m_outgoing.isProved)
        refuse(StatementSet::tr("it comes after the summary; if two bills were joined, import each by itself"));
    joinSplitTitle();
    requireWidth();
    readTime(cell(m_time), m_movement);
    m_movement.line = line();
    m_movement.amount.minor = amount(m_in, {}) - magnitude(amount(m_out, {}));
    m_movement.rowId = id(m_rowId);
    m_movement.reference = id(m_reference);
    m_movement.number = id(m_number);
    m_movement.type = cell(m_type);
    m_movement.text = cell(m_memo);
    m_movement.kind = alipayKindOf(m_movement.type, m_movement.amount.minor > 0, !m_movement.number.empty());
    Direction &direction = m_movement.amount.minor > 0 ? m_incoming : m_outgoing;
    ++direction.rows;
    direction.sum += magnitude(m_movement.amount.minor);
    m_chain.add(m_movement, amount(m_balance, {}));
    set().add(m_statement, m_movement);
}

/// Alipay does not quote a comma in a product's name or in the memo. The name runs up to the time that follows it.
void AlipayFunds::joinSplitTitle()
{
    std::vector<std::string_view> &values = cells();
    if (values.size() <= header().width())
        return;
    const auto place = values.begin() + static_cast<std::ptrdiff_t>(*m_time);
    const auto last = place + static_cast<std::ptrdiff_t>(values.size() - header().width());
    const auto isTime = [](std::string_view value) {
        return value.starts_with("20") && value.find(':') != std::string_view::npos;
    };
    if (const auto time = std::find_if(place, std::next(last), isTime); time <= last) {
        values.erase(place, time);
        values.resize(header().width());
    }
}

void AlipayFunds::readTrailer()
{
    static const QRegularExpression total(QStringLiteral(R"(^#((收入|支出)合计)\W+(\d+)笔\W*共(-?[\d.]+)元)"));
    const QRegularExpressionMatch match = total.match(toQString(cell(0)) + u',' + toQString(cell(1)));
    if (!match.hasMatch())
        return;
    Direction &direction = match.captured(2) == u"收入" ? m_incoming : m_outgoing;
    const Minor stated = magnitude(StatementSet::amountIn(match.captured(4).toStdString(), {}, line()));
    StatementSet::proveTotal(match.captured(1), {stated, {}}, direction.sum, line());
    StatementSet::proveCount(match.captured(1), match.captured(3).toLongLong(), direction.rows, line());
    direction.isProved = true;
}

void AlipayFunds::finish()
{
    if (!m_incoming.isProved || !m_outgoing.isProved)
        StatementSet::refuseCutOff();
    if (m_chain.isEmpty())
        return;
    if (!m_chain.isUnbroken())
        set().note(
            StatementSet::tr("its balance does not run on from row to row, which Alipay allows; its totals hold"));
    m_statement.closing = m_chain.closing();
    m_statement.opening = m_chain.closing() - m_statement.sum;
}

} // namespace fenhao
