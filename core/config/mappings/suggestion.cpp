#include "core/config/mappings/suggestion.h"

#include "core/base/result.h"
#include "core/config/mappings/header.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <set>

namespace fenhao {
namespace {

constexpr std::size_t kMostWords = 20;

// Each target's likeliest name comes first. A column goes to the first target that lists it.
constexpr std::array<std::pair<ColumnTarget, std::string_view>, 14> kUsualNames{{
    {ColumnTarget::RefundNo,
     "refundno outrefundno refundid refundnumber refundreference 商户退款单号 退款单号 退款编号 退款流水号"},
    {ColumnTarget::ChannelTxnId,
     "channeltxnid transactionid txnid tradeno pspreference gatewayid 渠道流水号 渠道交易号 "
     "渠道单号 第三方交易号 微信订单号 支付宝交易号 交易号"},
    {ColumnTarget::PaymentNo,
     "paymentno outtradeno paymentid paymentnumber payno payid merchantreference merchantorderno 支付单号 商户订单号 "
     "商户单号 支付流水号 支付编号 reference orderno orderid ordernumber 订单号 订单编号 流水号"},
    {ColumnTarget::OrderNo, "orderno orderid ordernumber 业务订单号 业务单号 订单号 订单编号"},
    {ColumnTarget::Kind, "kind type transactiontype txntype 交易类型 业务类型 类型"},
    {ColumnTarget::Status,
     "status state paymentstatus paystatus tradestate orderstatus 支付状态 交易状态 订单状态 状态"},
    {ColumnTarget::Amount,
     "amount totalamount orderamount grossamount gross total totalfee 订单金额 交易金额 金额 总金额 支付金额"},
    {ColumnTarget::Paid, "paid paidamount amountpaid payamount 实付金额 实收金额 应结金额 实付 支付金额"},
    {ColumnTarget::Discount, "discount discountamount coupon couponamount 优惠金额 折扣金额 优惠"},
    {ColumnTarget::Fee, "fee fees feeamount commission servicefee 手续费 渠道手续费 服务费"},
    {ColumnTarget::Currency, "currency currencycode ccy 币种 货币 货币种类"},
    {ColumnTarget::Time,
     "time paidat paidtime paytime paymenttime successtime completedat transactiontime 支付时间 付款时间 "
     "完成时间 交易时间 timestamp datetime createdat 时间 创建时间 date 日期"},
    {ColumnTarget::Date, "date paymentdate transactiondate 交易日期 支付日期 日期"},
    {ColumnTarget::Channel, "channel paychannel paymentchannel 支付渠道 渠道"},
}};

constexpr std::array<std::pair<Status, std::string_view>, 4> kUsualStatuses{{
    {Status::Success, "paid succeeded successful completed complete settled captured ok trade_success trade_finished "
                      "refunded 成功 已支付 支付成功 交易成功 已付款 已完成 退款成功 已退款"},
    {Status::Pending,
     "unpaid notpay created processing waiting wait_buyer_pay 待支付 未支付 待付款 处理中 支付中 退款中"},
    {Status::Closed,
     "failed fail cancelled canceled expired declined 已关闭 关闭 交易关闭 失败 支付失败 已取消 退款失败"},
    {Status::Revoked, "reversed voided void 已撤销 撤销 冲正"},
}};

constexpr std::array<std::pair<RowKind, std::string_view>, 5> kUsualKinds{{
    {RowKind::Payment, "pay sale charge purchase capture 支付 付款 收款 消费 交易"},
    {RowKind::Refund, "refunded return 退款 退货"},
    {RowKind::Other, "payout fee adjustment 提现 结算 手续费"},
    {RowKind::Chargeback, "dispute 拒付"},
    {RowKind::ChargebackReversal, "dispute_reversal 拒付撤销"},
}};

QStringList listOf(std::string_view words)
{
    return toQString(words).split(u' ');
}

const QRegularExpression &unitInName()
{
    static const QRegularExpression unit(QStringLiteral(R"(\(.*\)$|(?<=amount|fee|paid|discount)(?:fen|cents)$)"));
    return unit;
}

template <typename Meaning, std::size_t Count>
void guess(const std::vector<std::string> &words, const std::array<std::pair<Meaning, std::string_view>, Count> &usual,
           Mapping::Words<Meaning> &meanings)
{
    for (const std::string &word : words) {
        for (const auto &[meaning, list] : usual) {
            if (listOf(list).contains(toQString(word)))
                meanings.try_emplace(word, meaning);
        }
    }
}

} // namespace

std::vector<std::string> TableSample::wordsUnder(const std::vector<std::string> &columns) const
{
    std::set<std::string> words;
    const Header known(header);
    for (const std::string &name : columns) {
        const std::optional<std::size_t> column = known.find({name});
        for (const std::vector<std::string> &row : rows) {
            if (column && *column < row.size() && !bareValue(row[*column]).empty() && words.size() < kMostWords)
                words.insert(asciiLower(bareValue(row[*column])));
        }
        if (column)
            break;
    }
    return {words.begin(), words.end()};
}

Mapping suggestMapping(const TableSample &sample)
{
    QStringList unclaimed;
    for (const std::string &name : sample.header)
        unclaimed << toQString(columnKey(name)).remove(unitInName());

    Mapping mapping;
    for (const auto &[target, usual] : kUsualNames) {
        for (const QString &name : listOf(usual)) {
            if (const qsizetype column = unclaimed.indexOf(name); column >= 0) {
                mapping.columns[target] = {sample.header[static_cast<std::size_t>(column)]};
                unclaimed[column].clear();
                break;
            }
        }
    }

    // A date column is needed only if the time column holds just a time of day.
    const std::vector<std::string> times = sample.wordsUnder(mapping.columns[ColumnTarget::Time]);
    if (!times.empty() && times.front().find(':') > 2 && !times.front().starts_with("0."))
        mapping.columns[ColumnTarget::Date].clear();
    if (!mapping.columns[ColumnTarget::Amount].empty()) {
        const QString unit =
            unitInName().match(toQString(columnKey(mapping.columns[ColumnTarget::Amount].front()))).captured();
        mapping.minorUnits = unit.contains(u'分') || unit.contains(u"fen") || unit.contains(u"cent");
    }
    const TargetColumns columns = findColumns(Header(sample.header), mapping);
    for (const std::size_t column : columns[ColumnTarget::Amount]) {
        mapping.negativeRefunds = std::ranges::any_of(sample.rows, [column](const std::vector<std::string> &row) {
            return column < row.size() && row[column].starts_with('-');
        });
    }
    suggestWords(sample, mapping);
    return mapping;
}

void suggestWords(const TableSample &sample, Mapping &mapping)
{
    guess(sample.wordsUnder(mapping.columns[ColumnTarget::Status]), kUsualStatuses, mapping.statusWords);
    guess(sample.wordsUnder(mapping.columns[ColumnTarget::Kind]), kUsualKinds, mapping.kindWords);
}

} // namespace fenhao
