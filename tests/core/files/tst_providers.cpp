#include "core/files/inputfile.h"
#include "tests/support/bills.h"

#include <QObject>
#include <QTemporaryDir>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;

namespace {

const std::string kStripe =
    "balance_transaction_id,reporting_category,gross,source_id,charge_id,payment_intent_id,currency,created_utc\n";
const std::string kAdyen = "Type,Modification Reference,Gross Debit (GC),Gross Credit (GC),Merchant Reference,Merchant "
                           "Account,Psp Reference,Gross Currency,Creation Date,TimeZone\n";

std::string stripe(const std::string &values)
{
    return values + ",usd,2026-11-11 06:00:00\n";
}

std::string adyen(const std::string &values, const std::string &account = "Shop")
{
    return values + ',' + account + ",PSP1,USD,2026-11-11 06:00:00,UTC\n";
}

/// A service provider's bill, with one payment for each of these numbers and sub-merchants.
std::string providersBill(const std::vector<std::pair<std::string, std::string>> &payments)
{
    std::vector<BillRow> rows;
    rows.reserve(payments.size());
    for (const auto &[number, account] : payments)
        rows.push_back({.paymentNo = number, .account = account});
    return wechatBill(rows);
}

Config configOf(const std::string &json)
{
    return valueOrThrow(parseConfig(json, {}));
}

} // namespace

/// Stripe's and Adyen's types of row, and the merchant accounts that bills name.
class TestProviders : public QObject
{
    Q_OBJECT

private slots:
    void readsEachTypeOfRow_data()
    {
        QTest::addColumn<std::string>("file");
        QTest::addColumn<QString>("expected");
        const auto add = [](const std::string &header, const std::string &row, const QString &expected) {
            QTest::newRow(row.substr(0, row.size() - 1).c_str())
                << header + row << QString(expected).replace('@', "2026-11-11 14:00:00");
        };
        add(kStripe, stripe("t1,charge,100,ch_1,ch_1,P1"), "P1 - success @ USD 100.00 - - - ch_1 part t1");
        add(kStripe, stripe("t2,partial_capture_reversal,-40,re_1,ch_1,P1"),
            "P1 - success @ USD -40.00 - - - ch_1 part t2");
        add(kStripe, stripe("t2,partial_capture_reversal,-40,re_1,,P1"), "P1 - success @ USD -40.00 - - - - part t2");
        add(kStripe, stripe("t3,charge_failure,-100,pyr_1,py_1,P1"), "P1 - revoked @ USD 100.00 - - - py_1");
        add(kStripe, stripe("t3,charge_failure,-100,pyr_1,,P1"), "P1 - revoked @ USD 100.00 - - - -");
        add(kStripe, stripe("t3,charge_failure,-100,ch_1,,P1"), "P1 - revoked @ USD 100.00 - - - ch_1");
        add(kStripe, stripe("t4,refund,-10,re_2,ch_1,P1"), "P1 re_2 success @ USD 10.00 - - - re_2");
        add(kStripe, stripe("t5,refund_failure,10,re_2,ch_1,P1"), "P1 re_2 revoked @ USD 10.00 - - - re_2");
        add(kStripe, stripe("t6,dispute,-100,dp_1,ch_1,P1"), "dispute -100.00 USD on stripe P1 @ t6");
        add(kStripe, stripe("t7,dispute_reversal,100,dp_1,ch_1,P1"), "dispute_reversal 100.00 USD on stripe P1 @ t7");
        add(kStripe, stripe("t6,dispute,-100,dp_1,,"), "dispute -100.00");
        add(kStripe, stripe("t8,network_cost,-1,,ch_1,P1"), "network_cost -1.00");
        add(kStripe, stripe("t9,novelty,-1,,,"), "novelty -1.00");
        add(kStripe, stripe("t9,novelty,-1,,ch_1,P1"), "type, “novelty”, is not known");

        for (const std::string type : {"Settled", "SettledExternallyWithInfo", "SettledBulk"})
            add(kAdyen, adyen(type + ",C1,,50,P1"), "P1 - success @ USD 50.00 - - - PSP1 part C1");
        for (const std::string type : {"SettledReversed", "CaptureFailed"})
            add(kAdyen, adyen(type + ",C1,50,,P1"), "P1 - revoked @ USD 50.00 - - - PSP1 part C1");
        for (const std::string type : {"Refunded", "RefundedExternallyWithInfo"})
            add(kAdyen, adyen(type + ",R1,5,,P1"), "P1 R1 success @ USD 5.00 - - - R1");
        for (const std::string type : {"RefundedReversed", "RefundFailed", "RefundNotCleared"})
            add(kAdyen, adyen(type + ",R1,,5,P1"), "P1 R1 revoked @ USD 5.00 - - - R1");
        for (const std::string type : {"Chargeback", "SecondChargeback", "ChargebackExternallyWithInfo"})
            add(kAdyen, adyen(type + ",B1,50,,P1"), toQString(type) + " -50.00 USD on adyen P1 @ B1");
        add(kAdyen, adyen("ChargebackReversed,B1,,50,P1"), "ChargebackReversed 50.00 USD on adyen P1 @ B1");
        add(kAdyen, adyen("Chargeback,B1,,,P1"), "amount is missing");
        add(kAdyen, adyen("PaymentCost,,,0.10,P1"), "PaymentCost 0.10");
        add(kAdyen, adyen("Settled,C1,,50,1001.0"), "1001.0 - success");
        for (const std::string type : {"SettledInstallment", "ManualCorrected"})
            add(kAdyen, adyen(type + ",C1,,50,P1"), "type, “" + toQString(type) + "”, is not known");
    }

    void readsEachTypeOfRow()
    {
        QFETCH(std::string, file);
        QFETCH(QString, expected);
        overwrite(path(), file);
        const QString said = readFile(path()).join('\n');
        QVERIFY2(said.contains(expected), qPrintable(said));
    }

    void aMappingNamesItsOwnChargebacksAndParts()
    {
        const Config config = configOf(
            R"({"profiles": {"own": {"columns": {"payment_no": "no", "row_id": "id"}, "status_words": {"*": "success"},)"
            R"("kind_words": {"请款": "capture", "拒付": "chargeback", "*": "unknown"}}}})");
        overwrite(path(), "id,kind,no,time,amount\nA,请款,P1,2026-11-11 14:00,5\nB,拒付,P1,2026-11-11 "
                          "15:00,5\nC,chargeback_reversal,P1,2026-11-11 16:00,5\nD,调账,P1,2026-11-11 17:00,5\n");
        QCOMPARE(readFile(path(), {Side::Channel, "card"}, config),
                 QStringList({"P1 - success 2026-11-11 14:00:00 CNY 5.00 - - - - part A",
                              "拒付 -5.00 CNY on card P1 2026-11-11 15:00:00 B",
                              "chargeback_reversal 5.00 CNY on card P1 2026-11-11 16:00:00 C",
                              "line 5: The row’s type, “调账”, is not known for this kind of bill"}));
    }

    void aBillGoesToItsAccountsChannel()
    {
        const Config config = configOf(
            R"({"channels": {"north": {"accounts": ["1900000001", "2088111122223333", "777000000000009", "Shop"]}}})");
        for (const auto &[bill, account] :
             std::vector<std::pair<std::string, QString>>{{wechatBill({{}}), "1900000001"},
                                                          {providersBill({{"P1", "77"}}), "1900000001"},
                                                          {alipayBill({{}}), "2088111122223333"},
                                                          {unionPayFile({{}}), "777000000000009"},
                                                          {kAdyen + adyen("Settled,C1,,50,P1"), "Shop"}}) {
            QCOMPARE(routes(bill, {}, config), "north of " + account);
            QCOMPARE(routes(bill, "south", config), "south of " + account);
        }
        QCOMPARE(routes(alipayBill({{}}), {}, {}), "alipay of 20881111222233330156");
    }

    void subMerchantsNeverShareAPayment()
    {
        const std::string apart = providersBill({{"P1", "101"}, {"P2", "102"}});
        const std::string clashing = providersBill({{"P1", "101"}, {"P1", "102"}});
        const Config listed =
            configOf(R"({"channels": {"north": {"accounts": ["101"]}, "south": {"accounts": ["102"]}}})");
        QCOMPARE(routes(apart, {}, {}), "wechat wechat of 101 102");
        QCOMPARE(routes(clashing, {}, {}), "wechat-101 wechat-102 of 101 102");
        QCOMPARE(routes(clashing, {}, listed), "north south of 101 102");
        QCOMPARE(routes(clashing, "north", listed), "north south of 101 102");
        QVERIFY(routes(clashing, "wechat", {}).contains("101 and 102 use the same payment number"));
        QCOMPARE(routes(clashing, {}, configOf(R"({"channels": {"both": {"accounts": ["101", "102"]}}})")),
                 "both both of 101 102");

        std::string late = kAdyen;
        for (int i = 0; i < 20'000; ++i)
            late += adyen("Settled,C1,,50,P" + std::to_string(i));
        QVERIFY(routes(late + adyen("Settled,C2,,50,P7", "Outlet"), {}, {}).contains("use the same payment number"));
    }

private:
    QString path() const { return m_folder.filePath("bill-20261111"); }

    /// Each event's channel and then the file's accounts, or why the file is refused.
    QString routes(const std::string &bill, const std::string &channel, const Config &config)
    {
        overwrite(path(), bill);
        const Result<QString> said = attempt([&] {
            QStringList words;
            InputFile file(path(), {.channel = channel}, config);
            EventReader reader(config);
            const InputFile::Visit keep = [&words](const Origin &, const RawRecord &, const auto &event) {
                words << (event ? toQString(event->key.channel) : event.error().describe());
            };
            for (FileRecords piece; file.readSome(reader, piece, keep);) {
            }
            words << "of";
            for (const std::string &account : file.prove().accounts)
                words << toQString(account);
            return words.join(' ');
        });
        return said ? *said : said.error().text;
    }

    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(TestProviders)
#include "tst_providers.moc"
