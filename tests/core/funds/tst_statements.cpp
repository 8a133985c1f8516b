#include "core/base/timetext.h"
#include "core/files/statementfile.h"
#include "tests/support/bills.h"
#include "tests/support/fundfiles.h"
#include "tests/support/lines.h"

#include <QTemporaryDir>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;

namespace {

const BankDays kDays{{{0, 97'000, "TENPAY LTD", "PAYOUT W12345", "B1"},
                      {1, -2000, "ESTATES", "RENT", "B2"},
                      {1, -2000, "ESTATES", "RENT", "B3"}},
                     0,
                     1,
                     100'000};
const std::vector<FundMove> kMoves{{FundMove::Kind::Payment, 0, 60, "P1", 10'000, -60},
                                   {FundMove::Kind::Refund, 0, 120, "P1", -5000, 30, 0, "R1"},
                                   {FundMove::Kind::Payout, 0, 180, "TX1XT", -4000}};

const std::string kActivity =
    "Date,Time,TimeZone,Type,Currency,Gross,Fee,Net,Transaction ID,Reference Txn ID,Invoice Number,Balance\n"
    "21/11/2026,10:00:00,PST,Express Checkout Payment,USD,\"1,000.00\",-30.00,970.00,T1,,P1,\"1,070.00\"\n"
    "22/11/2026,10:00:00,PST,Payment Refund,USD,-100.00,3.00,-97.00,T2,T1,P1,973.00\n"
    "22/11/2026,11:00:00,PST,Chargeback,USD,-50.00,0.00,-50.00,T3,T1,P1,923.00\n"
    "22/11/2026,12:00:00,PST,General Payment,USD,-23.00,0.00,-23.00,T4,,,900.00\n"
    "23/11/2026,10:00:00,PST,General Withdrawal,USD,-900.00,0.00,-900.00,T5,,,0.00\n";

const std::string kSettlement =
    "RH,2026/11/22 03:00:00 -0800,A,ACCOUNT1,008\nFH,01\nSH,2026/11/21 00:00:00 -0800,2026/11/21 23:59:59 "
    "-0800,ACCOUNT1\n"
    "CH,Transaction ID,Invoice ID,PayPal Reference ID,Transaction Event Code,Transaction Completion Date,Transaction "
    "Debit or Credit,"
    "Gross Transaction Amount,Gross Transaction Currency,Fee Debit or Credit,Fee Amount\n"
    "SB,T1,P1,,T0006,2026/11/21 10:00:00 -0800,CR,100000,JPY,DR,4000\nSB,T2,P1,T1,T1107,2026/11/21 23:00:00 "
    "-0800,DR,10000,JPY,CR,400\n"
    "SF,JPY,100000,10000,400,4000,CR,0,CR,86400,CR,0,CR,86400,CR,0,CR,0,2\nSC,2\nRC,2\nFF,2\n";

} // namespace

class TestStatements : public QObject
{
    Q_OBJECT

private slots:
    void aStatementReadsTheSameHoweverItIsSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char *name, const std::string &bytes) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes);
        };
        const std::string table = bankTableOf(kDays);
        const std::string title = "账号：" + std::string(kBankAccount) + '\n';
        add("camt.053.001.02", camt053Of(kDays));
        add("camt.053.001.08", camt053Of(kDays, 8));
        add("camt.053 with a pending entry",
            replaced(camt053Of(kDays), "</Stmt>",
                     "<Ntry><Amt Ccy='CNY'>5</Amt><CdtDbtInd>CRDT</CdtDbtInd><Sts>PDNG</Sts></Ntry></Stmt>"));
        add("camt.053 with the previous closing", replaced(camt053Of(kDays), "OPBD", "PRCD"));
        add("MT940 in its blocks", "{1:F01BANK}{4:" + replaced(mt940Of(kDays), "10020030/", ""));
        add("a table", table);
        add("a table in GBK", inGb18030(table));
        add("a table with tabs", toQString(table).replace(u',', u'\t').toStdString());
        add("a table in a zip", zipped({{"readme.txt", "hello"}, {"流水.csv", table}}));
        add("a workbook",
            workbookOf({sheetRows({"交易明细", "账号|" + std::string(kBankAccount), "交易日期|收入|支出|余额",
                                   "2026/11/21|970||1970", "2026/11/22||20|1950", "2026/11/22||20|1930"})}));
        add("a mark and a footer", "[HISTORYDETAIL]\n" + title +
                                       "交易时间,借贷标志,发生额,余额\n2026-11-21 09:00:00,贷,970.00,\"1,970.00\"\n\n"
                                       "2026-11-22 09:00:00,借,20.00,\"1,950.00\"\n2026-11-22 "
                                       "09:00:00,借,20.00,\"1,930.00\"\n合计,,1010.00,\n");
        add("units in the header",
            title +
                "记账日期,借方发生额/元(支取),贷方发生额/"
                "元(收入),余额\n20261121,--,970.00,1970.00\n20261122,20.00,--,1950.00\n20261122,20.00,--,1930.00\n");
        add("signs, and names in two languages",
            "查询账号[ Inquirer account number ]," + std::string(kBankAccount) +
                "\n交易日期[ Transaction Date ],交易金额[ Trade Amount ],交易后余额[ After-transaction balance "
                "]\n20261121,+970.00,1970.00\n20261122,-20.00,1950.00\n20261122,-20.00,1930.00\n");
        add("balances only in the title",
            title + "期初余额,\"1,000.00\",期末余额,\"1,930.00\"\n交易日,借方金额,贷方金额\n2026年11月21日,,"
                    "970\n2026年11月22日,20,\n2026年11月22日,20,\n");
        add("a decimal comma", "Account Number;" + std::string(kBankAccount) +
                                   "\nDate;Debit;Credit;Balance\n21.11.2026;;970,00;1.970,00\n22.11.2026;20,00;;1.950,"
                                   "00\n22.11.2026;20,00;;1.930,00\n");
        QFile old(FENHAO_FIXTURES "/bank.xls");
        QVERIFY(old.open(QIODevice::ReadOnly));
        QTest::newRow("an old workbook") << old.readAll();
    }

    void aStatementReadsTheSameHoweverItIsSaved()
    {
        QFETCH(const QByteArray, bytes);
        QCOMPARE(read(bytes.toStdString()),
                 "755900000010001 CNY 2026-11-21 2026-11-22 1000.00 1930.00: 970.00 -20.00 -20.00");
        QCOMPARE(useOf(path(), {}, {}), FileUse::Statements);
    }

    void eachFormatGivesItsRows_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("reading");
        const auto add = [](const char *name, const std::string &bytes, const QString &reading) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes) << reading;
        };
        const QString day = " CNY 2026-11-21 2026-11-21 ";
        const QString rows = "5.00 14.70: payment 100.00 fee -0.60 refund -50.00 fee 0.30 payout -40.00";
        add("WeChat Pay", wechatFundBill(kMoves, 500), "basic" + day + rows);
        add("WeChat Pay with a comma in a memo",
            replaced(wechatFundBill(kMoves, 500), "`system,`,`R1", "`system,`a,b,`R1"), "basic" + day + rows);
        add("Alipay",
            zipped(
                {{"a_账务明细(汇总).csv", inGb18030("#支付宝账务汇总查询\n类型,收入笔数,收入金额（+元）\n合计,1,1\n")},
                 {"a_账务明细.csv", inGb18030(alipayFundBill(kMoves, 500, 0))}}),
            "20880000000000000156" + day + rows);
        add("Stripe", stripeReport(kMoves), day + "- -: payment 99.40 refund -49.70 payout -40.00");
        add("Stripe's summary",
            "category,description,net_amount,currency\nstarting_balance,a,5,cny\nactivity,b,49.7,cny\npayouts,c,-40,"
            "cny\nending_balance,d,14.7,cny\n",
            day + "5.00 14.70:");
        add("Adyen", adyenBatch(kMoves, 500, 3),
            "Shop" + day + "5.00 14.70: payment 99.40 refund -49.70 payout -40.00");
        add("PayPal's activity", kActivity,
            " USD 2026-11-21 2026-11-23 100.00 0.00: payment 970.00 refund -97.00 chargeback -50.00 -23.00 payout "
            "-900.00");
        add("PayPal's settlement report", kSettlement,
            "ACCOUNT1 JPY 2026-11-21 2026-11-21 0 864: payment 960 refund -96");
        add("BAI2", bai2Of(kDays.part(1, 1)),
            "755900000010001 CNY 2026-11-22 2026-11-22 1970.00 1930.00: -20.00 -20.00");
        add("BAI2 with a spare comma and a broken line",
            "01,A,B,261122,0700,1,,,2/\n02,A,B,1,261121,,CNY,2/\n03,1,,010,500,,,/\n88,015,600,,/\n"
            "16,142,100,Z,,,SOME\nTEXT/\n49,1200,4/\n98,1200,1,6/\n99,1200,1,8/\n",
            "1" + day + "5.00 6.00: 1.00");
        add("PayPal in Spanish",
            "Fecha,Hora,Zona horaria,Tipo,Divisa,Bruto,Comisión,Neto,Saldo,Id. de transacción,Id. de referencia de "
            "trans.\n"
            "2/1/2026,10:00:00,Europe/Madrid,Pago,EUR,\"9,50\",\"-0,50\",\"9,00\",\"9,00\",T1,\n",
            " EUR 2026-01-02 2026-01-02 0.00 9.00: payment 9.00");
        add("30 February", ":20:A\n:25:1\n:60F:C260228EUR10,\n:61:2602300230DR1,NMSC\n:62F:C260231EUR9,",
            "1 EUR 2026-02-28 2026-02-28 10.00 9.00: -1.00");
        add("booked in the new year",
            ":20:A\n:25:1\n:60F:D251231DEM10,\n:61:2512310102RD1,NMSC\n:86:\xDC\n:62F:D2601029,\n",
            "1 DEM 2025-12-31 2026-01-02 -10.00 -9.00: 1.00");
        add("a flipped reversal", replaced(camt053Of({{{0, -500, "A", "B", "C", true}}, 0, 0, 1000}), "DBIT", "CRDT"),
            "755900000010001" + day + "10.00 5.00: -5.00");
    }

    void eachFormatGivesItsRows()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, reading);
        QCOMPARE(read(bytes.toStdString()), reading);
    }

    void whatDoesNotAddUpIsRefused_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char *name, const std::string &bytes, const QString &cause) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes) << cause;
        };
        const auto cut = [](const std::string &text, const char *at) { return text.substr(0, text.find(at)); };
        add("camt.053", replaced(camt053Of(kDays), ">970.00<", ">970.20<"), "The gap is -0.20 CNY");
        add("camt.053 cut off", cut(camt053Of(kDays), "</Stmt>"), "cut off");
        add("camt.053 with entities",
            replaced(camt053Of(kDays), "<Document", "<!DOCTYPE a [<!ENTITY a 'b'>]><Document"), "no DTD");
        add("camt.053 too precise", replaced(camt053Of(kDays), ">970.00<", ">970.001<"), "970.001");
        add("MT940", replaced(mt940Of(kDays), "C970,00", "C907,00"), "The gap is 63.00 CNY");
        add("MT940 cut off", cut(mt940Of(kDays), ":62F:"), "cut off");
        add("MT940 without its last page", replaced(mt940Of(kDays), ":62F:", ":62M:"), "cut off");
        add("BAI2", replaced(bai2Of(kDays), ",97000,", ",97001,"), "control total");
        add("BAI2 cut off", cut(bai2Of(kDays), "99,"), "cut off");
        add("a table that lacks a line",
            replaced(bankTableOf(kDays), "2026-11-22,20.00,,1950.00,ESTATES,RENT,B2\n", ""),
            "line 8: the statement does not add up");
        add("a table with wrong totals", "累计借金额,40.00,累计贷金额,971.00\n" + bankTableOf(kDays),
            "累计贷金额 as 971.00");
        add("a table with nothing to prove it", "交易日,借方金额,贷方金额\n2026-11-21,,970\n", "nothing proves");
        add("a table whose first line has lost its amount",
            "Date,Debit,Credit,Balance,Reference\n2026-11-21,,n/a,9,B1\n", "line 2: the line B1 has no amount");
        add("a table with doubtful dates", "Date,Debit,Credit,Balance\n03/04/2026,,1,1\n", "day or the month first");
        add("WeChat Pay's summary", replaced(wechatFundBill(kMoves, 500), "`5,`2,", "`6,`2,"),
            "资金流水总笔数 as 6, but has 5");
        add("WeChat Pay's balance", replaced(wechatFundBill(kMoves, 500), "`104.40,", "`104.41,"),
            "line 3: the statement does not add up");
        add("WeChat Pay cut off", cut(wechatFundBill(kMoves, 500), "资金流水总笔数"), "cut off");
        add("WeChat Pay through a spreadsheet", replaced(wechatFundBill(kMoves, 500), "`42P1,", "4.2E+27,"), "4.2E+27");
        add("Alipay", replaced(alipayFundBill(kMoves, 500, 0), "共100.30元", "共100.40元"), "The gap is 0.10");
        add("Adyen", cut(adyenBatch(kMoves, 500, 3), "Shop,,,2026-11-21 00:03:00,UTC,Balancetransfer"),
            "The gap is -14.70 CNY");
        add("PayPal's activity", replaced(kActivity, "973.00", "974.00"), "line 3");
        add("PayPal's footer", replaced(kSettlement, "SF,JPY,100000", "SF,JPY,110000"), "gross credits as 1100");
        add("PayPal cut off", cut(kSettlement, "SF,"), "cut off");
        add("a trade bill", wechatBill({{}}), "neither a channel’s fund bill nor a bank’s statement");
    }

    void whatDoesNotAddUpIsRefused()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const QString refusal = read(bytes.toStdString());
        QVERIFY2(refusal.startsWith(path()) && refusal.contains(cause), qPrintable(refusal));
    }

    void aBatchWithNoTradesCountsOnlyForTheFunds()
    {
        const QString batch = m_folder.filePath("batch_3.csv");
        overwrite(batch, adyenBatch({kMoves.back()}, 5000, 3));
        QCOMPARE(useOf(batch, {}, {}), FileUse::Statements);
        overwrite(batch, adyenBatch(kMoves, 5000, 3));
        QCOMPARE(useOf(batch, {}, {}), FileUse::Both);
    }

    void anExportOfOrdersIsNoBankTable()
    {
        overwrite(path(), "订单号,交易时间,交易金额,余额\nP1,2026-11-21 10:00:00,1.00,5.00\n");
        QCOMPARE(useOf(path(), {}, {}), FileUse::Trades);
    }

    void aNewBanksTableIsReadOnceItsColumnsAreNamed()
    {
        const std::string table = "Tag,Umsatz,Stand\n2026-11-21,5.00,15.00\n";
        QVERIFY(read(table).contains("needs its columns named"));
        const Config config = valueOrThrow(
            parseConfig(R"({"bank_tables": {"a": {"date": "Tag", "amount": "Umsatz", "balance": "Stand"}}})", {}));
        QCOMPARE(valueOrThrow(parseConfig(formatConfig(config), {})), config);
        QCOMPARE(read(table, config), " CNY 2026-11-21 2026-11-21 10.00 15.00: 5.00");
    }

    void paypalsPaymentsAndRefundsAreEvents()
    {
        overwrite(path(), kActivity);
        QCOMPARE(useOf(path(), {}, {}), FileUse::Both);
        QCOMPARE(readFile(path()), QStringList({"P1 - success 2026-11-22 02:00:00 USD 1000.00 - - 30.00 T1",
                                                "P1 T2 success 2026-11-23 02:00:00 USD 100.00 - - -3.00 T2",
                                                "Chargeback -50.00 USD on paypal P1 2026-11-23 03:00:00 T3",
                                                "General Payment -23.00", "General Withdrawal -900.00"}));
        overwrite(path(), kSettlement);
        QCOMPARE(readFile(path()), QStringList({"P1 - success 2026-11-22 02:00:00 JPY 1000 - - 40 T1",
                                                "P1 T2 success 2026-11-22 15:00:00 JPY 100 - - -4 T2"}));
    }

private:
    QString path() const { return m_folder.filePath("statement-2026-11-21"); }

    /// Returns each statement with its rows, or why the file is refused.
    QString read(const std::string &bytes, const Config &config = {}) const
    {
        overwrite(path(), bytes);
        std::map<std::int64_t, std::string> rows;
        const auto facts = attempt([&] {
            return readStatements(path(), {}, config, [&rows](const Statement &own, const Movement &row) {
                rows[own.place] += (row.kind == MovementKind::Other ? "" : ' ' + std::string(nameOf(row.kind))) + ' ' +
                                   row.amount.toString();
            });
        });
        if (!facts)
            return facts.error().text;
        QStringList lines;
        for (const Statement &own : facts->statements) {
            const auto balance = [&own](std::optional<Minor> minor) {
                return minor ? Money{*minor, own.currency}.toString() : "-";
            };
            lines << toQString(own.account + ' ' + std::string(own.currency.code()) + ' ' + formatDay(own.firstDay) +
                               ' ' + formatDay(own.lastDay) + ' ' + balance(own.opening) + ' ' + balance(own.closing) +
                               ':' + rows[own.place]);
        }
        return lines.join('\n');
    }

    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(TestStatements)
#include "tst_statements.moc"
