#include "tests/support/bills.h"

#include <QObject>
#include <QTemporaryDir>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

const BillRow kPayment{.fee = 54, .coupon = 1000};
const BillRow kRefund{.time = kStart + 1h, .amount = 5000, .fee = -27, .refundNo = "R1", .coupon = 500};

} // namespace

class TestBills : public QObject
{
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QStringList>("events");
        const auto row = [](const char *name, const std::string &bytes, const QStringList &events) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes) << events;
        };

        const QString paid = "P1 - success 2026-11-11 14:00:00 CNY 100.00 90.00 10.00 0.54 42P1";
        const QString refunded = "P1 R1 success 2026-11-11 15:00:00 CNY 50.00 45.00 - -0.27 50R1";
        const std::string all = wechatBill({kPayment, kRefund});
        row("wechat all", all, {paid, refunded});
        row("wechat success", wechatBill({kPayment}, WechatKind::Success), {paid});
        row("wechat refund, dated by its request", wechatBill({kRefund}, WechatKind::Refund), {refunded});
        const QString olderPaid = "P1 - success 2026-11-11 14:00:00 CNY 90.00 90.00 10.00 0.54 42P1";
        const QString olderRefunded = "P1 R1 success 2026-11-11 15:00:00 CNY 45.00 45.00 - -0.27 50R1";
        row("older all", wechatBill({kPayment, kRefund}, WechatKind::All, true), {olderPaid, olderRefunded});
        row("older success", wechatBill({kPayment}, WechatKind::Success, true), {olderPaid});
        row("older refund", wechatBill({kRefund}, WechatKind::Refund, true), {olderRefunded});
        row("gzip", gzipped(all), {paid, refunded});
        row("zip, with junk", zipped({{"__MACOSX/._a", "x"}, {"账单.csv", all}}), {paid, refunded});
        row("shards in a zip", zipped({{"1.csv", wechatBill({kPayment})}, {"2.csv", wechatBill({kRefund})}}),
            {paid, refunded});
        row("no mark, bare line ends", replaced(all.substr(3), "\r", ""), {paid, refunded});
        row("an unescaped comma", replaced(all, "茶", "茶,杯"), {paid, refunded});
        row("half a character in a name", replaced(all, "茶", "\xF0\x9F"), {paid, refunded});
        row("zip, with a note", zipped({{"readme.txt", "Hello"}, {"a.csv", all}}), {paid, refunded});
        row("a quiet day", wechatBill({}), {});
        row("revoked", wechatBill({{.state = "REVOKED"}, {.refundNo = "R1", .state = "FAIL"}}),
            {"P1 - revoked 2026-11-11 14:00:00 CNY 100.00 100.00 - 0.60 42P1",
             "P1 R1 revoked 2026-11-11 14:00:00 CNY 100.00 100.00 - 0.60 50R1"});
        row("unknown type", wechatBill({{.state = "NEW"}, kRefund}),
            {"line 2: The row’s type, “NEW”, is not known for this kind of bill", refunded});
        row("full-width colons", replaced(all, ":", "："), {paid, refunded});
        row("no fee", replaced(all, ",`0.54000,", ",`,"), {"line 2: fee is missing", refunded});
        row("a spreadsheet's id", replaced(wechatBill({kPayment, {.paymentNo = "P2"}}), "`42P1", "4.2E+27"),
            {"line 2: channel_txn_id “4.2E+27” was turned into a number by a spreadsheet, and its digits are lost",
             "P2 - success 2026-11-11 14:00:00 CNY 100.00 100.00 0.00 0.60 42P2"});

        const QStringList alipay{"P1 - success 2026-11-11 14:00:00 CNY 100.00 90.00 10.00 0.54 22P1",
                                 "P1 R1 success 2026-11-11 15:00:00 CNY 50.00 45.00 5.00 -0.27 -"};
        const std::string detail = alipayBill({kPayment, kRefund});
        row("alipay detail", inGb18030(detail), alipay);
        row("alipay saved as UTF-8", detail, alipay);
        row("alipay zip",
            zipped({{"1_业务明细(汇总).csv", inGb18030(alipaySummary(1, 1))}, {"1_业务明细.csv", inGb18030(detail)}}),
            alipay);
        row("alipay, commas in a name", replaced(detail, "問診", "TEA CO.,LTD, 2"), alipay);
        row("alipay, another name for a column", replaced(detail, "商户订单号", "商家订单号"), alipay);
        row("alipay, a comma in a shop's name", replaced(detail, ",\t,100.00", ",Aisle 7,12,100.00"),
            {"line 6: The row’s values do not fit the header’s columns (14 / 13)", alipay[1]});
        row("alipay quiet day", inGb18030(alipayBill({})), {});
        row("unionpay", unionPayFile({kPayment, kRefund}),
            {"P1 - success 2026-11-11 14:00:00 CNY 100.00 - - 0.54 QP1",
             "P1 R1 success 2026-11-11 15:00:00 CNY 50.00 - - -0.27 QR1"});
    }

    void reads()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QStringList, events);
        QCOMPARE(read(bytes.toStdString(), "download-20261111"), events);
    }

    void saysWhatIsWrong_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *name, const std::string &bytes, const char *message) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes) << message;
        };
        const auto without = [](std::string text, std::string_view part) {
            const std::size_t start = text.rfind('\n', text.find(part));
            return text.erase(start, text.find('\n', start + 1) - start);
        };

        const std::string bill = wechatBill({kPayment, kRefund});
        row("missing row", without(bill, "50R1"),
            "a row is missing: its summary gives 总交易单数 as 2, but its rows come to 1");
        row("changed row", replaced(bill, "`0.54000", "`0.55000"),
            "a row was changed: its summary gives 手续费总金额 as 0.27");
        row("two joined", bill + bill, "line 6 comes after the bill’s summary");
        row("half a gzip", gzipped(bill).substr(0, 200), "cut off");
        row("half a zip", zipped({{"a.csv", bill}}).substr(0, 300), "cut off");
        row("alipay missing row", inGb18030(without(alipayBill({kPayment, kRefund}), "R1")), "a row is missing");
        row("alipay missing shard", zipped({{"a.csv", alipayBill({kPayment})}, {"b.csv", alipaySummary(2, 0)}}),
            "a row is missing");
        row("alipay summary alone", inGb18030(alipaySummary(1, 0)), "the summary of an Alipay bill");
        row("unionpay cut off", unionPayFile({kPayment, kRefund}).substr(0, 900), "it ends inside line 2");
        row("v3 reply", R"({"code": "STATEMENT_CREATING", "message": "later"})", "saved error reply");
        row("v2 reply", "<xml><return_code><![CDATA[FAIL]]></return_code><return_msg>No Bill Exist</return_msg></xml>",
            "there were no trades");
        row("wechat fund bill", "记账时间,微信支付业务单号,资金流水单号\r\n", "WeChat Pay’s fund bill");
        row("alipay fund bill", inGb18030("#支付宝账务明细查询\r\n"), "Alipay’s fund bill");
        row("wechat wallet", "微信支付账单明细,,,\n交易时间,交易类型,交易对方\n", "personal WeChat wallet");
        row("alipay wallet", inGb18030("------支付宝（中国）网络技术有限公司  电子客户回单------\n"),
            "personal Alipay wallet");
        row("no row reads", wechatBill({{.state = "NEW"}}), "not one row can be read. Line 2: The row’s type");
        row("alipay without a column", replaced(alipayBill({kPayment}), "商户订单号", "单号"),
            "an Alipay trade bill that lacks the column 商户订单号");
        row("wechat without a column", replaced(bill, "交易状态", "状态"),
            "a WeChat Pay trade bill that lacks the column 交易状态");
        row("rows in a part of another type", zipped({{"1.csv", bill}, {"2.txt", "P2,success,2026-11-11 14:00:00,5"}}),
            "Its rows cannot be left out");
        row("a workbook in a zip", zipped({{"1.csv", bill}, {"2.xlsx", workbookOf({""})}}), "(2.xlsx)");
        row("nothing", "", "it is empty");
        row("an empty shard", zipped({{"1.csv", bill}, {"2.csv", ""}}), "(2.csv): it is empty");
        row("a reply for a shard", zipped({{"1.csv", R"({"code": "SYSTEM_ERROR"})"}, {"2.csv", bill}}),
            "saved error reply");
        row("half a header", bill.substr(0, 40), "cut off");
    }

    void saysWhatIsWrong()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const QString said = read(bytes.toStdString(), "download").join('\n');
        QVERIFY2(said.contains(message) && said.startsWith(m_folder.filePath("download")), qPrintable(said));
    }

    void noCutOffBillPassesForWhole()
    {
        for (const std::string &bill : {wechatBill({kPayment, kRefund}), inGb18030(alipayBill({kPayment, kRefund}))}) {
            // Up to the last figure's final digits, which are zeros, and the line that has no figures.
            const std::size_t needed = bill.starts_with('#') ? bill.rfind("\r\n#") - 2 : bill.rfind("0.00");
            for (std::size_t size = 0; size < needed; ++size) {
                const QString said = read(bill.substr(0, size), "download").join('\n');
                QVERIFY2(said.startsWith(m_folder.path()), qPrintable(QString::number(size) + ' ' + said));
            }
        }
    }

    void unionPayDatesCrossTheNewYear()
    {
        const Instant newYearsEve = kStart + std::chrono::days(50);
        QVERIFY(read(unionPayFile({{.time = newYearsEve}}), "INN27010188ZM_777000000000009")
                    .value(0)
                    .contains("2026-12-31 14:00:00"));
    }

private:
    QStringList read(const std::string &bytes, const QString &name)
    {
        overwrite(m_folder.filePath(name), bytes);
        return readFile(m_folder.filePath(name));
    }

    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(TestBills)
#include "tst_bills.moc"
