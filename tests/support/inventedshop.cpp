#include "tests/support/inventedshop.h"

#include "core/base/datetime.h"

#include <QRandomGenerator>

#include <algorithm>

namespace fenhao::test {

namespace {

class InventedShop
{
public:
    explicit InventedShop(quint32 seed)
        : m_random(seed)
    {}

    InventedDay day()
    {
        const int orders = 12 + below(140);
        for (int order = 0; order < orders; ++order)
            addOrder(order);
        m_day.bills["wechat"] = wechatBill(m_billed[0]);
        if (m_hasAlipay)
            m_day.bills["alipay"] = inGb18030(alipayBill(m_billed[1]));
        m_day.exportText = table().toStdString();
        m_day.differences.sort();
        return m_day;
    }

private:
    enum class Items : std::uint8_t { None, RepeatTheWhole, AddUp };
    enum class Refunds : std::uint8_t { None, InAColumn, NegativeRows, RowsOfAKind };
    using Row = std::map<QString, QString>;

    int below(int limit) { return m_random.bounded(limit); }
    QString oneOf(const QStringList &words) { return words[below(static_cast<int>(words.size()))]; }
    QString word(const QStringList &inEachStyle) const { return inEachStyle[m_wordStyle]; }
    QString money(std::int64_t fen) const { return m_inFen ? QString::number(fen) : toQString(formatDecimal(fen, 2)); }

    QString time(Instant instant) const
    {
        return toDateTime(instant, std::chrono::hours(m_inUtc ? 0 : 8)).toString(m_timeFormat);
    }

    void addOrder(int order)
    {
        using namespace std::chrono_literals;
        const QString number = m_numberPrefix + QString::number(700'000 + 37 * order);
        const Instant paidAt = kStart - 5h + std::chrono::seconds(below(50'000));
        const std::int64_t amount = 1000 + 10 * below(9000);
        const std::int64_t discount = below(3) == 0 ? 100 * (1 + below(9)) : 0;
        const std::size_t channel = m_hasAlipay && order % 3 == 1 ? 1 : 0;
        Row row{{"key", number},
                {"amount", money(amount)},
                {"paidAt", time(paidAt + std::chrono::seconds(below(3)))},
                {"status", word({oneOf({"已完成", "已发货"}), "paid", oneOf({"3", "4"})})},
                {"channel", channel == 0 ? word({"微信支付", "WeChat", "1"}) : word({"支付宝", "Alipay", "2"})},
                {"kind", word({"收款", "sale", "A"})},
                {"refunded", money(0)},
                {"item", "SKU-" + QString::number(below(50))},
                {"?listPrice", money(amount + discount)},
                {"?discount", money(discount)},
                {"?cost", money(amount / 3)},
                {"?placedAt", time(paidAt - std::chrono::seconds(20 + below(3000)))},
                {"?shippedAt", time(paidAt + 2h + std::chrono::seconds(below(9000)))},
                {"?ownId", "X" + QString::number(900'000 + order)},
                {"?rowNumber", QString::number(order + 1)},
                {"?phone", "138" + QString::number(10'000'000 + below(80'000'000))},
                {"?city", oneOf({"上海", "北京", "深圳"})}};
        if (order > 4 && below(10) == 0) {
            row["status"] = word({"待支付", "unpaid", "0"});
            row["paidAt"].clear();
            if (below(2) == 0)
                row["channel"].clear();
            m_rows.push_back(row);
            return;
        }

        BillRow billed{number.toStdString(), paidAt, amount + (order == 2 ? 300 : 0)};
        if (order != 0)
            m_billed.at(channel).push_back(billed);
        if (order <= 2)
            m_day.differences << number + ' ' +
                                     toQString(formatDecimal(std::array{-amount, amount, std::int64_t{300}}.at(
                                                                 static_cast<std::size_t>(order)),
                                                             2));
        if (order > 2 && m_refunds != Refunds::None && below(5) == 0)
            addRefunds(row, billed, channel);
        if (order != 1)
            addItems(row, amount);
    }

    void addRefunds(Row &row, const BillRow &payment, std::size_t channel)
    {
        std::int64_t refunded = 0;
        const int refunds = 1 + below(2);
        for (int nth = 1; nth <= refunds; ++nth) {
            const std::int64_t amount = refunds == 1 && below(2) == 0 ? payment.amount : 100 + 10 * below(30);
            const BillRow refund{payment.paymentNo, payment.time + std::chrono::minutes(20 * nth), amount, 0,
                                 'R' + payment.paymentNo + std::to_string(nth)};
            m_billed.at(channel).push_back(refund);
            refunded += amount;
            Row own = row;
            own["amount"] = money(m_refunds == Refunds::NegativeRows ? -amount : amount);
            own["paidAt"] = time(refund.time);
            own["kind"] = word({"退款", "refund", "B"});
            own["refundNo"] = toQString(refund.refundNo);
            if (m_refunds != Refunds::InAColumn)
                m_rows.push_back(own);
        }
        row["refunded"] = money(refunded);
    }

    void addItems(Row row, std::int64_t amount)
    {
        if (m_items != Items::None && below(3) == 0) {
            Row further = row;
            further["item"] = "SKU-" + QString::number(50 + below(50));
            if (m_items == Items::AddUp) {
                further["amount"] = money(450);
                further["refunded"] = money(0);
                row["amount"] = money(amount - 450);
            }
            m_rows.push_back(further);
        }
        m_rows.push_back(row);
    }

    QString table()
    {
        QStringList columns{"key", "amount", "paidAt", "status", "item"};
        if (m_hasAlipay || below(2) == 0)
            columns << "channel";
        if (m_refunds == Refunds::InAColumn)
            columns << "refunded";
        if (m_refunds == Refunds::RowsOfAKind)
            columns << "kind";
        if (m_refunds >= Refunds::NegativeRows && below(2) == 0)
            columns << "refundNo";
        for (const auto &[name, value] : m_rows.front()) {
            if (name.startsWith('?') && below(2) == 0)
                columns << name;
        }
        std::shuffle(columns.begin(), columns.end(), m_random);
        std::shuffle(m_rows.begin(), m_rows.end(), m_random);

        const QString separator = oneOf({",", ";", "\t"});
        QStringList header;
        while (header.size() < columns.size())
            header << "c" + QString::number(header.size());
        QString text = (below(3) == 0 ? "订单导出 2026-11-12\n" : "") + header.join(separator) + '\n';
        for (Row &row : m_rows) {
            QStringList cells;
            for (const QString &column : columns)
                cells << row[column];
            text += cells.join(separator) + '\n';
        }
        return text;
    }

    QRandomGenerator m_random;
    bool m_hasAlipay = below(2) == 0;
    bool m_inFen = below(2) == 0;
    bool m_inUtc = below(4) == 0;
    int m_wordStyle = below(3);
    Items m_items = static_cast<Items>(below(3));
    Refunds m_refunds = static_cast<Refunds>(below(4));
    QString m_numberPrefix = oneOf({"SO", "2026", "p_"});
    QString m_timeFormat =
        oneOf({"yyyy-MM-dd HH:mm:ss", "yyyy/M/d H:mm:ss", "yyyy年M月d日 HH:mm:ss", "MM/dd/yyyy HH:mm:ss"});
    std::vector<Row> m_rows;
    std::array<std::vector<BillRow>, 2> m_billed;
    InventedDay m_day;
};

} // namespace

InventedDay inventDay(quint32 seed)
{
    return InventedShop(seed).day();
}

} // namespace fenhao::test
