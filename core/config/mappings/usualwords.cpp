#include "core/config/mappings/usualwords.h"

#include "core/base/text.h"
#include "core/config/mappings/header.h"

#include <QRegularExpression>
#include <QStringList>

namespace fenhao {

namespace {

template <typename Meaning, std::size_t Count>
using WordLists = std::array<std::pair<Meaning, std::string_view>, Count>;

// Each list has the headers that usually mean one target, likeliest first. For the amount, a header for what was
// charged comes before one for the list price, because a channel bills what was charged.
constexpr WordLists<ColumnTarget, 16> kUsualHeaders{{
    {ColumnTarget::RefundNo,
     "refundno outrefundno refundid refundnumber refundreference 商户退款单号 退款单号 退款编号 退款流水号 售后单号"},
    {ColumnTarget::ChannelTxnId,
     "channeltxnid transactionid txnid tradeno pspreference gatewayid 渠道流水号 渠道交易号 "
     "渠道单号 第三方交易号 微信订单号 支付宝交易号 交易号"},
    {ColumnTarget::PaymentNo,
     "paymentno outtradeno paymentid paymentnumber payno payid merchantreference merchantorderno 支付单号 商户订单号 "
     "商户单号 支付编号 reference orderno orderid ordernumber 订单号 订单编号 原订单号 支付流水号 流水号"},
    {ColumnTarget::OrderNo, "orderno orderid ordernumber 业务订单号 业务单号 订单号 订单编号"},
    {ColumnTarget::Kind, "kind type transactiontype txntype 交易类型 业务类型 收支类型 类型"},
    {ColumnTarget::Status,
     "paymentstatus paystatus financialstatus status state tradestate orderstatus refundstatus 支付状态 交易状态 "
     "订单状态 状态 退款状态"},
    {ColumnTarget::Amount,
     "amount payamount paidamount amountpaid 实付金额 支付金额 买家实付金额 实付款 实付 交易金额 应付金额 totalamount "
     "orderamount grossamount gross total totalfee 订单金额 金额 总金额 总价"},
    {ColumnTarget::Paid, "paid paidamount amountpaid 实收金额 应结金额 实付金额"},
    {ColumnTarget::Discount, "discount discountamount coupon couponamount 优惠金额 折扣金额 优惠"},
    {ColumnTarget::Fee, "fee fees feeamount commission servicefee 手续费 渠道手续费 服务费"},
    {ColumnTarget::Currency, "currency currencycode ccy 币种 货币 货币种类"},
    {ColumnTarget::Time,
     "time paidat paidtime paytime paymenttime successtime completedat transactiontime 支付时间 付款时间 支付完成时间 "
     "交易时间 完成时间 timestamp datetime createdat 时间 下单时间 创建时间 date 支付日期 交易日期 日期"},
    {ColumnTarget::Date, "date paymentdate transactiondate 交易日期 支付日期 日期"},
    {ColumnTarget::Channel, "channel paychannel paymentchannel paymentmethod paymethod paytype gateway 支付渠道 "
                            "支付方式 付款方式 支付类型 渠道"},
    {ColumnTarget::RefundAmount,
     "refundamount refundedamount amountrefunded refunded refundfee 退款金额 已退款金额 已退金额 实退金额 退款总额"},
    {ColumnTarget::RefundTime, "refundtime refundedat refunddate 退款时间 退款成功时间 退款完成时间 退款日期"},
}};

constexpr WordLists<Status, 4> kPaymentStatuses{{
    {Status::Success,
     "success paid succeeded successful completed complete settled captured ok trade_success trade_finished shipped "
     "delivered fulfilled refunded refunding partially_refunded 成功 已支付 支付成功 交易成功 交易完成 已付款 "
     "买家已付款 "
     "已完成 待发货 已发货 部分发货 卖家已发货 待收货 已收货 已签收 待评价 已评价 退款中 部分退款 已部分退款 全额退款 "
     "退款成功 已退款 转入退款"},
    {Status::Pending, "pending unpaid notpay created awaiting_payment pending_payment waiting wait_buyer_pay 待支付 "
                      "未支付 待付款 未付款 "
                      "等待买家付款 支付中"},
    {Status::Closed,
     "closed failed fail cancelled canceled expired declined trade_closed 已关闭 关闭 交易关闭 超时关闭 失败 支付失败 "
     "已取消 取消 已过期"},
    {Status::Revoked, "revoked reversed voided void 已撤销 撤销 冲正"},
}};

constexpr WordLists<Status, 3> kRefundStatuses{{
    {Status::Success,
     "success succeeded successful completed complete refunded ok 成功 退款成功 已退款 退款完成 已完成"},
    {Status::Pending, "pending processing requested refunding 退款中 处理中 待退款 待审核 申请中"},
    {Status::Closed, "closed failed rejected cancelled canceled 失败 退款失败 退款关闭 已关闭 已拒绝 已驳回 已取消"},
}};

constexpr WordLists<RowKind, 5> kKinds{{
    {RowKind::Payment, "payment pay sale charge purchase capture 支付 付款 收款 消费 交易 收入"},
    {RowKind::Refund, "refund refunded return 退款 退货"},
    {RowKind::Other, "payout fee adjustment 提现 结算 手续费"},
    {RowKind::Chargeback, "chargeback dispute 拒付"},
    {RowKind::ChargebackReversal, "dispute_reversal 拒付撤销"},
}};

QStringList listOf(std::string_view words)
{
    return toQString(words).split(u' ');
}

const QRegularExpression &unitInHeader()
{
    static const QRegularExpression unit(QStringLiteral(R"(\(.*\)$|(?<=amount|fee|paid|discount)(?:fen|cents)$)"));
    return unit;
}

template <typename Meaning, std::size_t Count>
std::optional<Meaning> lookUp(const WordLists<Meaning, Count> &lists, std::string_view word)
{
    for (const auto &[meaning, list] : lists) {
        if (listOf(list).contains(toQString(word).replace(u' ', u'_')))
            return meaning;
    }
    return std::nullopt;
}

template <typename Meaning>
void addWords(const std::vector<std::string> &words, Mapping::Words<Meaning> &meanings, const auto &usual)
{
    for (const std::string &word : words) {
        if (const std::optional<Meaning> meaning = usual(word))
            meanings.try_emplace(word, *meaning);
    }
}

} // namespace

int usualness(ColumnTarget target, std::string_view header)
{
    for (const auto &[own, list] : kUsualHeaders) {
        if (own != target)
            continue;
        const QStringList usual = listOf(list);
        const qsizetype place = usual.indexOf(toQString(columnKey(header)).remove(unitInHeader()));
        return place < 0 ? 0 : static_cast<int>(usual.size() - place);
    }
    return 0;
}

bool namesMinorUnits(std::string_view header)
{
    const QString unit = unitInHeader().match(toQString(columnKey(header))).captured();
    return unit.contains(u'分') || unit.contains(u"fen") || unit.contains(u"cent");
}

std::optional<Status> usualStatus(std::string_view word, Kind of)
{
    return of == Kind::Refund ? lookUp(kRefundStatuses, word) : lookUp(kPaymentStatuses, word);
}

std::optional<RowKind> usualKind(std::string_view word)
{
    return lookUp(kKinds, word);
}

std::optional<std::string> usualChannel(std::string_view word)
{
    static const std::array<std::pair<const char *, QRegularExpression>, 6> channels{{
        {"wechat", QRegularExpression(QStringLiteral("微信|wechat|weixin|^wx"))},
        {"alipay", QRegularExpression(QStringLiteral("支付宝|花呗|ali[_ ]?pay|^zfb$"))},
        {"unionpay", QRegularExpression(QStringLiteral("银联|云闪付|union ?pay"))},
        {"stripe", QRegularExpression(QStringLiteral("stripe"))},
        {"adyen", QRegularExpression(QStringLiteral("adyen"))},
        {"", QRegularExpression(QStringLiteral("^(余额|现金|积分|礼品卡|储值卡)(支付)?$|货到付款|^(cash|cod|cash on "
                                               "delivery|gift.?card|store credit)$"))},
    }};
    for (const auto &[name, pattern] : channels) {
        if (pattern.match(toQString(word)).hasMatch())
            return name;
    }
    return std::nullopt;
}

void addUsualWords(const TableSample &sample, Mapping &mapping)
{
    const Kind kind = mapping.isOfRefunds() ? Kind::Refund : Kind::Payment;
    addWords(sample.wordsUnder(mapping.columns[ColumnTarget::Status]), mapping.statusWords,
             [kind](std::string_view word) { return usualStatus(word, kind); });
    addWords(sample.wordsUnder(mapping.columns[ColumnTarget::Kind]), mapping.kindWords, usualKind);
    addWords(sample.wordsUnder(mapping.columns[ColumnTarget::Channel]), mapping.channelWords, usualChannel);
}

Mapping usualMapping(const TableSample &sample)
{
    Mapping mapping;
    std::vector<std::string> unclaimed = sample.header;
    for (const ColumnTarget target :
         {ColumnTarget::RefundNo, ColumnTarget::ChannelTxnId, ColumnTarget::PaymentNo, ColumnTarget::OrderNo,
          ColumnTarget::Kind, ColumnTarget::Status, ColumnTarget::Amount, ColumnTarget::Fee, ColumnTarget::Currency,
          ColumnTarget::Time, ColumnTarget::Channel}) {
        const auto rank = [target](const std::string &name) { return usualness(target, name); };
        if (const auto best = std::ranges::max_element(unclaimed, {}, rank);
            best != unclaimed.end() && rank(*best) > 0) {
            mapping.columns[target] = {*best};
            unclaimed.erase(best);
        }
    }
    mapping.minorUnits = std::ranges::any_of(mapping.columns[ColumnTarget::Amount], namesMinorUnits);
    addUsualWords(sample, mapping);
    // A feed's other channels are not in the sample, and have to read as they are named.
    mapping.channelWords.clear();
    return mapping;
}

} // namespace fenhao
