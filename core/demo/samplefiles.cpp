#include "core/demo/samplefiles.h"

#include "core/base/text.h"
#include "core/base/timetext.h"
#include "core/model/money.h"

#include <QStringList>
#include <QTime>
#include <Qt>

namespace fenhao {

namespace {

constexpr int kOrders = 80;
constexpr int kNotBilled = 12;
constexpr int kBilledHigher = 31;
constexpr int kNotBooked = 57;

QString yuan(std::int64_t fen)
{
    return toQString(formatDecimal(fen, 2));
}

} // namespace

std::map<std::string, std::string> sampleFilesOf(Day day)
{
    const QString date = toQString(formatDay(day));
    const QString digits = QString(date).remove(u'-');
    QStringList orders{
        QStringLiteral("订单号,下单时间,支付时间,支付方式,订单状态,商品总额,优惠金额,实付金额,支付流水号")};
    QStringList bill{QStringLiteral("交易时间,公众账号ID,商户号,特约商户号,设备号,微信订单号,商户订单号,用户标识,"
                                    "交易类型,交易状态,付款银行,货币种类,"
                                    "应结订单金额,代金券金额,微信退款单号,商户退款单号,退款金额,充值券退款金额,"
                                    "退款类型,退款状态,商品名称,商户数据包,"
                                    "手续费,费率,订单金额,申请退款金额,费率备注")};
    std::int64_t takings = 0;
    std::int64_t fees = 0;
    for (int order = 1; order <= kOrders; ++order) {
        const QString number = QStringLiteral("SO%1%2").arg(digits).arg(order, 4, 10, QChar(u'0'));
        const QString channelId = QStringLiteral("420000%1%2").arg(digits).arg(order, 14, 10, QChar(u'0'));
        const QTime placed = QTime(8, 0).addSecs(order * 577);
        const QString placedAt = date + u' ' + placed.toString(Qt::ISODate);
        const QString paidAt = date + u' ' + placed.addSecs(25 + order % 40).toString(Qt::ISODate);
        const std::int64_t price = 3900 + order * 7919 % 400 * 100;
        const std::int64_t discount = order % 3 == 0 ? 500 : 0;
        if (order % 16 == 0) {
            orders << QStringLiteral("%1,%2,,,待支付,%3,%4,0.00,").arg(number, placedAt, yuan(price), yuan(discount));
            continue;
        }
        if (order != kNotBooked)
            orders << QStringLiteral("%1,%2,%3,微信支付,%4,%5,%6,%7,%8")
                          .arg(number, placedAt, paidAt,
                               order % 5 == 0 ? QStringLiteral("已发货") : QStringLiteral("已完成"), yuan(price),
                               yuan(discount), yuan(price - discount), channelId);
        if (order == kNotBilled)
            continue;
        const std::int64_t charged = price - discount + (order == kBilledHigher ? 1000 : 0);
        const std::int64_t fee = (charged * 6 + 500) / 1000;
        takings += charged;
        fees += fee;
        bill << QStringLiteral("`%1,`wx0000000000000001,`1900000001,`0,`,`%2,`%3,`payer,`JSAPI,`SUCCESS,`OTHERS,`CNY,`%"
                               "4,`0.00,`0,`0,"
                               "`0.00,`0.00,`,`,`茶叶,`,`%5,`0.60%,`%4,`0.00,`")
                    .arg(paidAt, channelId, number, yuan(charged), yuan(fee));
    }
    const QString totals = QStringLiteral("`%1,`%2,`0.00,`0.00,`%3,`%2,`0.00")
                               .arg(QString::number(bill.size() - 1), yuan(takings), yuan(fees));
    bill << QStringLiteral(
                "总交易单数,应结订单总金额,退款总金额,充值券退款总金额,手续费总金额,订单总金额,申请退款总金额")
         << totals;
    return {{"orders-" + formatDay(day) + ".csv", (orders.join(u'\n') + u'\n').toStdString()},
            {"1900000001All" + formatDay(day) + ".csv", (bill.join(u'\n') + u'\n').toStdString()}};
}

} // namespace fenhao
