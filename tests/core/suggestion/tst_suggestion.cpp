#include "core/closing/filecomparison.h"
#include "core/suggestion/suggestion.h"
#include "tests/support/cli.h"
#include "tests/support/inventedshop.h"

#include <QTemporaryDir>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

/// An export and its bills in a folder, and what follows from the mapping that is suggested for them.
class Suggested
{
public:
    Suggested(const std::string &exportText, const std::map<std::string, std::string> &bills)
    {
        m_files.push_back({write("orders.csv", exportText)});
        for (const auto &[channel, bill] : bills)
            m_bills[channel] = m_files.emplace_back(ImportRequest{write(toQString(channel), bill)}).file.path();
        table = valueOrThrow(suggestMappings(m_files, {}).at(0)).at(0);
    }

    QString column(ColumnTarget target) const
    {
        return table.mapping.columns[target].empty() ? QString() : toQString(table.mapping.columns[target].front());
    }

    /// Returns each difference's number and delta, and whatever could not be read.
    QStringList differences() const
    {
        ImportDraft draft;
        draft.add(table);
        const Config config = valueOrThrow(parseConfig(formatConfig(draft.appliedTo({})), {}));
        QStringList found;
        const auto note = [&found](const KeyRow &row, bool) {
            if (!settles(row.outcome.verdict))
                found << toQString(row.key.number() + ' ' + row.outcome.delta().value().toString());
        };
        for (const auto &[channel, bill] : m_bills) {
            const FileComparison::Request request{
                channel, config, {{m_files.front().file.path(), {Side::Business, channel}}, {bill, {}}}};
            for (const QuarantineRow &row : FileComparison::run(request, {note}).quarantined)
                found << row.rejection.describe();
        }
        found.sort();
        return found;
    }

    TableSuggestion table;

private:
    QString write(const QString &name, const std::string &bytes) const
    {
        overwrite(m_folder.filePath(name), bytes);
        return m_folder.filePath(name);
    }

    QTemporaryDir m_folder;
    std::vector<ImportRequest> m_files;
    std::map<std::string, QString> m_bills;
};

/// P1 to P4 were paid 10.00 to 40.00, an hour apart from 14:00 on, and P4 was refunded 3.00 and 4.00.
std::map<std::string, std::string> smallBill(bool withRefunds = false)
{
    std::vector<BillRow> rows{
        {"P1", kStart, 1000}, {"P2", kStart + 1h, 2000}, {"P3", kStart + 2h, 3000}, {"P4", kStart + 3h, 4000}};
    if (withRefunds)
        rows.insert(rows.end(), {{"P4", kStart + 4h, 300, 0, "R1"}, {"P4", kStart + 5h, 400, 0, "R2"}});
    return {{"wechat", wechatBill(rows)}};
}

/// Returns the lines with `@N` standing for N o'clock on the bill's day.
std::string tableOf(const QString &lines)
{
    return QString(lines)
        .replace(QRegularExpression("@(\\d+)"), "2026-11-11 \\1:00:00")
        .replace('|', '\n')
        .toStdString();
}

} // namespace

class TestSuggestion : public QObject
{
    Q_OBJECT

private slots:
    void exportsAsShopsMakeThem_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<bool>("withRefunds");
        QTest::addColumn<QStringList>("differences");
        const auto row = [](const char *name, const char *lines, bool withRefunds,
                            const QStringList &differences = {}) {
            QTest::newRow(name) << lines << withRefunds << differences;
        };
        row("a list price and a discount beside the amount",
            "订单号,订单金额,优惠金额,c,时间|P1,15,5,10,@14|P2,25,5,20,@15|P3,35,5,30,@16|P4,45,5,39,@17", false,
            {"P4 1.00"});
        row("a header that lies about the unit",
            "订单号,金额（元）,时间|P1,1000,@14|P2,2000,@15|P3,3000,@16|P4,4000,@17", false);
        row("times in UTC", "a,b,c|P1,10,@06|P2,20,@07|P3,30,@08|P4,40,@09", false);
        row("dates with no time", "a,b,c|P1,10,2026-11-11|P2,20,2026-11-11|P3,30,2026-11-11|P4,40,2026-11-11", false);
        row("the date and the time apart",
            "a,b,c,d|P1,10,2026/11/11,14:00|P2,20,2026/11/11,15:00|P3,30,2026/11/11,16:00|P4,40,2026/11/11,17:00",
            false);
        row("a decimal comma", "a;b;c|P1;10,00;@14|P2;20,00;@15|P3;30,00;@16|P4;40,50;@17", false, {"P4 -0.50"});
        row("a combined payment",
            "订单号,支付单号,金额,时间|O1,P1,10,@14|O2,P2,20,@15|O3,P3,30,@16|O4,P4,15,@17|O5,P4,25,@17", false);
        row("a combined payment whose rows repeat the whole",
            "订单号,支付单号,金额,时间|O1,P1,10,@14|O2,P2,20,@15|O3,P3,30,@16|O4,P4,40,@17|O5,P4,40,@17", false);
        row("unpaid rows and cash",
            "a,b,c,d,e|P1,10,@14,微信支付,已发货|P2,20,@15,微信支付,部分退款|P3,30,@16,微信支付,退款中|P4,40,@17,"
            "微信支付,已完成|P5,9,,,待支付|P6,7,@18,现金,已完成",
            false);
        row("a lost callback is not explained away",
            "a,b,c,d|P1,10,@14,已完成|P2,20,@15,已完成|P3,30,@16,已完成|P4,40,,待支付", false, {"P4 40.00"});
        row("refunds in a column", "a,b,c,d|P1,10,@14,0|P2,20,@15,0|P3,30,@16,|P4,40,@17,7", true);
        row("refunds in a column, and an unpaid row with no amount",
            "a,b,c,d,e|P1,10,@14,,已完成|P2,20,@15,,已完成|P3,30,@16,,已完成|P4,40,@17,7,已完成|P5,,,,待支付", true);
        row("a refund that is short in its column", "a,b,c,退款金额|P1,10,@14,0|P2,20,@15,0|P3,30,@16,0|P4,40,@17,6",
            true, {"P4-refunds -1.00"});
        row("refunds as numbered rows", "a,b,c,d|P1,10,@14,|P2,20,@15,|P3,30,@16,|P4,40,@17,|P4,3,@18,R1|P4,4,@19,R2",
            true);
        row("refunds as negative rows with no number",
            "a,b,c|P1,10,@14|P2,20,@15|P3,30,@16|P4,40,@17|P4,-3,@18|P4,-4,@19", true);
        row("refunds that the export lacks", "a,b,c|P1,10,@14|P2,20,@15|P3,30,@16|P4,40,@17", true,
            {"R1 -3.00", "R2 -4.00"});
    }

    void exportsAsShopsMakeThem()
    {
        QFETCH(QString, lines);
        QFETCH(bool, withRefunds);
        const Suggested suggested(tableOf(lines), smallBill(withRefunds));
        QCOMPARE(suggested.table.doubts, QStringList());
        QTEST(suggested.differences(), "differences");
    }

    void saysWhatItCannotTell_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("doubt");
        QTest::newRow("no amount agrees") << "a,b,c|P1,11,@14|P2,21,@15|P3,31,@16|P4,41,@17"
                                          << "which column is “Amount”";
        QTest::newRow("two amounts agree") << "a,b,c,d|P1,10,10,@14|P2,20,20,@15|P3,30,30,@16|P9,7,8,@17"
                                           << "equally well";
        QTest::newRow("other numbers") << "订单号,金额,时间|Q1,10,@14|Q2,20,@15|Q3,30,@16"
                                       << "0 of 3 are in the bills";
        QTest::newRow("another day") << "订单号,金额,时间|Q1,10,2026-11-09 10:00"
                                     << "None of the rows is of a day";
        QTest::newRow("dates saved as numbers") << "订单号,金额,时间|P1,10,46337.5833|P2,20,46337.625|P3,30,46337.6667"
                                                << "do not read as dates";
        QTest::newRow("a word that may be paid") << "a,b,c,状态|P1,10,@14,甲|P2,20,@15,甲|P3,30,@16,甲|P9,9,@17,乙"
                                                 << "“乙” under “状态”";
        QTest::newRow("a branch that the bill lacks")
            << "a,b,c,d|P1,10,@14,东|P2,20,@15,东|P3,30,@16,东|P7,9,@17,西|P8,9,@17,西|P9,9,@17,西"
            << "No row with “西”";
    }

    void saysWhatItCannotTell()
    {
        QFETCH(QString, lines);
        QFETCH(QString, doubt);
        const QString doubts = Suggested(tableOf(lines), smallBill()).table.doubts.join('\n');
        QVERIFY2(doubts.contains(doubt), qPrintable(doubts));
    }

    void headersServeAloneWithNoBill()
    {
        const Suggested suggested(tableOf("订单号,下单时间,支付时间,支付方式,订单状态,商品总额,优惠金额,实付金额,"
                                          "支付流水号|S1,@13,@14,支付宝,已发货,15,5,10,22"),
                                  {});
        QCOMPARE(suggested.table.doubts, QStringList());
        QCOMPARE((QStringList{suggested.column(ColumnTarget::PaymentNo), suggested.column(ColumnTarget::Amount),
                              suggested.column(ColumnTarget::Time), suggested.column(ColumnTarget::Discount)}),
                 (QStringList{"订单号", "实付金额", "支付时间", ""}));
        QCOMPARE(suggested.table.mapping.channelWords.at("支付宝"), "alipay");
        QVERIFY(suggested.table.notes.join(' ').contains("“商品总额”, “优惠金额”"));
    }

    void inventedExportsAreMappedRightlyOrNotAtAll()
    {
        const int seeds = amountFrom("FENHAO_EXPORTS", 200);
        int sure = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            const InventedDay day = inventDay(static_cast<quint32>(seed));
            const Suggested suggested(day.exportText, day.bills);
            if (!suggested.table.doubts.isEmpty())
                continue;
            ++sure;
            const QStringList found = suggested.differences();
            QVERIFY2(
                found == day.differences,
                qPrintable(QString("seed %1: %2 for %3").arg(seed).arg(found.join(", "), day.differences.join(", "))));
        }
        qInfo("sure of %d in %d", sure, seeds);
        QVERIFY(10 * sure >= 8 * seeds);
    }

    void theCommandLineComparesWithWhatItPrints_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("refunds on a sheet") << "orders_2sheets.xlsx";
        QTest::newRow("refunds in a column") << "orders_refundcol.xlsx";
    }

    void theCommandLineComparesWithWhatItPrints()
    {
        QFETCH(QString, name);
        const QString folder = FENHAO_FIXTURES "/first-day/";
        const std::map<QString, QString> bills{{"alipay", folder + "20880000000000000156_20261227.csv.zip"},
                                               {"wechat", folder + "1900000001All2026-12-27.csv"}};
        const Cli cli;
        const Cli::Outcome suggested = cli.run({"suggest", folder + name, bills.at("wechat"), bills.at("alipay")});
        QVERIFY2(suggested.status == 0 && suggested.error.contains("113 of 114 are in the bills"),
                 qPrintable(suggested.error));
        overwrite(cli.filePath("suggested.json"), suggested.out.toStdString());

        QStringList found;
        for (const auto &[channel, bill] : bills) {
            const Cli::Outcome compared =
                cli.run({"compare", folder + name, bill, "--channel", channel, "--config", "suggested.json", "--json"});
            for (const QJsonValue &line : compared.jsonLines())
                found << line["payment_no"].toString() + ' ' + line["delta"].toString();
            QCOMPARE(compared.status, channel == "wechat" ? 1 : 0);
        }
        QCOMPARE(found, (QStringList{"SO202612270005 -459.00", "SO202612270008 10.00", "SO202612279999 666.00"}));
        QCOMPARE(cli.run({"read", folder + name, "--config", "suggested.json"}).jsonLines().size(), 114 + 13);
        QCOMPARE(cli.run({"suggest", bills.at("wechat")}).status, 2);
    }
};

QTEST_GUILESS_MAIN(TestSuggestion)
#include "tst_suggestion.moc"
