#include "core/demo/demofunds.h"

#include "core/base/text.h"
#include "core/base/timetext.h"

namespace fenhao {

namespace {

constexpr std::int64_t kFloatKept = 500'000;

QString yuanOf(std::int64_t fen)
{
    return toQString(formatDecimal(fen, 2));
}

} // namespace

void DemoFunds::add(Bill &bill, const QString &time, const std::string &id, const QString &words, std::int64_t amount,
                    const std::string &number)
{
    if (amount == 0)
        return;
    m_balance += amount;
    bill.rowsIn += amount > 0 ? 1 : 0;
    (amount > 0 ? bill.sumIn : bill.sumOut) += std::abs(amount);
    bill.rows << QStringLiteral("`%1,`%2,`%2,`%3,`%4,`%5,`%6,`system,`,`%7")
                     .arg(time, toQString(id), words, amount > 0 ? QStringLiteral("收入") : QStringLiteral("支出"),
                          yuanOf(std::abs(amount)), yuanOf(m_balance), toQString(number));
}

std::string DemoFunds::fundBill(Day day, const std::vector<Shop::Trade> &trades, bool isLatest)
{
    const QString date = toQString(formatDay(day));
    const std::string payout = 'W' + QString(date).remove(u'-').toStdString();
    const QString withdrawal = QStringLiteral("充值/提现,`提现");
    const Zone zone("Asia/Shanghai");
    Bill bill;
    add(bill, date + QLatin1String(" 02:10:00"), payout + "01", withdrawal, -(m_arrived[day] = m_balance - kFloatKept),
        payout + "01");
    for (int place = 0; const Shop::Trade &trade : trades) {
        if (++place % 12 == 0 && isLatest)
            continue;
        const QString time = toQString(formatReading(trade.time, zone));
        const bool isRefund = trade.gross < 0;
        add(bill, time, trade.txnId, isRefund ? QStringLiteral("退款,`退款") : QStringLiteral("交易,`交易"),
            trade.gross, trade.number);
        add(bill, time, trade.txnId,
            isRefund ? QStringLiteral("退款,`退还交易手续费") : QStringLiteral("交易,`扣除交易手续费"),
            trade.fee - (place == 7 && isLatest ? 120 : 0), trade.number);
    }
    add(bill, date + QLatin1String(" 18:00:00"), 'S' + payout, QStringLiteral("分账,`分账"), -36'000, {});
    if (isLatest)
        add(bill, date + QLatin1String(" 22:30:00"), payout + "02", withdrawal, -(m_balance - kFloatKept) / 2,
            payout + "02");
    const QString summary =
        QStringLiteral("`%1,`%2,`%3,`%4,`%5")
            .arg(QString::number(bill.rows.size()), QString::number(bill.rowsIn), yuanOf(bill.sumIn),
                 QString::number(bill.rows.size() - bill.rowsIn), yuanOf(bill.sumOut));
    return "记账时间,微信支付业务单号,资金流水单号,业务名称,业务类型,收支类型,收支金额(元),账户结余(元),"
           "资金变更提交申请人,备注,业务凭证号\n" +
           bill.rows.join(u'\n').toStdString() + "\n资金流水总笔数,收入笔数,收入金额,支出笔数,支出金额\n" +
           summary.toStdString() + '\n';
}

std::string DemoFunds::bankStatement() const
{
    QString text = QStringLiteral("账号,%1\n交易日,借方金额,贷方金额,余额,收(付)方名称,摘要,流水号\n")
                       .arg(toQString(kBankAccount));
    std::int64_t balance = 90'000'000;
    for (const auto &[day, amount] : m_arrived) {
        const QString date = toQString(formatDay(day));
        text += QStringLiteral("%1,,%2,%3,财付通支付科技有限公司,商户提现,B%4\n")
                    .arg(date, yuanOf(amount), yuanOf(balance += amount), QString(date).remove(u'-'));
    }
    return text.toStdString();
}

} // namespace fenhao
