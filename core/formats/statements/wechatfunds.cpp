#include "core/formats/statements/wechatfunds.h"

#include "core/api/values/rejection.h"
#include "core/base/audience.h"
#include "core/base/result.h"
#include "core/base/text.h"

namespace fenhao {

namespace {

/// WeChat Pay adds to both lists of words, so one that is not known is still a movement of the balance.
MovementKind wechatKindOf(std::string_view business, std::string_view type)
{
    const auto has = [type](std::string_view word) { return type.find(word) != std::string_view::npos; };
    if (business == "交易" || business == "退款") {
        if (has("手续费"))
            return MovementKind::Fee;
        return business == "交易" ? MovementKind::Payment : MovementKind::Refund;
    }
    if (has("交易手续费"))
        return MovementKind::Fee;
    if (has("手续费") || has("服务费"))
        return MovementKind::AccountFee;
    if (has("提现") || has("退票"))
        return MovementKind::Payout;
    if (has("充值"))
        return MovementKind::Deposit;
    if (has("保证金") || has("冻结"))
        return MovementKind::Reserve;
    return business == "分账" || business == "企业付款" || has("转账") || has("红包") ? MovementKind::Transfer
                                                                                      : MovementKind::Other;
}

} // namespace

bool WechatFunds::isHeader(const Header &header)
{
    return header.find({"记账时间"}) && header.find({"微信支付业务单号"}) && header.find({"收支类型"}) &&
           header.find({"收支金额(元)"}) && header.find({"账户结余(元)"});
}

WechatFunds::WechatFunds(const TableTop &top, StatementSet &set)
    : StatementRows(top, set)
    , m_statement(set.begin(accountOf(top.name), Currency()))
{
    m_statement.listsTrades = m_statement.listsPayouts = m_statement.account == kBasicAccount;
}

/// No column says which of the merchant's three accounts the bill is of, but the name of a download does.
std::string WechatFunds::accountOf(const QString &fileName) const
{
    const QString said = toQString(asciiLower(set().options().account));
    const QString &words = said.isEmpty() ? fileName : said;
    if (said == u"operation" || words.contains(u"运营账户"))
        return "operation";
    if (said == u"fees" || words.contains(u"手续费账户"))
        return "fees";
    if (!said.isEmpty() && said != toQString(kBasicAccount) && said != u"基本账户")
        throw Failure(StatementSet::tr("the account of a WeChat Pay fund bill is basic, operation or fees") +
                      optionHint("--account"));
    return std::string(kBasicAccount);
}

void WechatFunds::read()
{
    if (m_part == Part::End)
        refuse(StatementSet::tr("it comes after the summary; if two bills were joined, import each by itself"));
    if (m_part == Part::Summary)
        readSummary();
    else if (cells().front() == "资金流水总笔数")
        m_part = Part::Summary;
    else
        readRow();
}

void WechatFunds::readRow()
{
    // Every real cell starts with a backtick, so a cell without one comes from an unescaped comma in a memo.
    if (cells().size() > header().width() && cells().front().starts_with('`'))
        std::erase_if(cells(), [](std::string_view value) { return !value.starts_with('`'); });
    requireWidth();
    const std::string_view direction = cell(m_direction);
    const bool comesIn = direction == "收入";
    if (!comesIn && direction != "支出")
        refuse(Rejection{Flaw::UnknownRowType, {}, excerptOf(direction)}.describe());
    const Minor size = magnitude(amount(m_amount, {}));
    readTime(cell(m_time), m_movement);
    m_movement.line = line();
    m_movement.amount.minor = comesIn ? size : -size;
    m_movement.kind = wechatKindOf(cell(m_business), cell(m_type));
    m_movement.type = cell(m_type);
    m_movement.reference = id(m_reference);
    m_movement.number = cell(m_number);
    m_movement.text = cell(m_memo);
    m_rowsIn += comesIn ? 1 : 0;
    m_sumIn += comesIn ? size : 0;
    m_chain.add(m_movement, amount(m_balance, {}));
    set().add(m_statement, m_movement);
}

void WechatFunds::readSummary()
{
    if (cell(4).empty())
        StatementSet::refuseCutOff();
    StatementSet::proveTotal(QStringLiteral("收入金额"), {amount(2, {}), {}}, m_sumIn, line());
    StatementSet::proveTotal(QStringLiteral("支出金额"), {amount(4, {}), {}}, m_sumIn - m_statement.sum, line());
    StatementSet::proveCount(QStringLiteral("资金流水总笔数"), StatementSet::countIn(cell(0), line()), m_statement.rows,
                             line());
    StatementSet::proveCount(QStringLiteral("收入笔数"), StatementSet::countIn(cell(1), line()), m_rowsIn, line());
    m_part = Part::End;
}

void WechatFunds::finish()
{
    if (m_part != Part::End)
        StatementSet::refuseCutOff();
    m_chain.prove(m_statement);
}

} // namespace fenhao
