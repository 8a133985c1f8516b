#include "core/formats/tables/cells.h"
#include "core/suggestion/suggestion.h"
#include "tests/support/bills.h"

#include <QDateTime>
#include <QObject>
#include <QTemporaryDir>
#include <QTest>
#include <Qt>

#include <xlsxwriter.h>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

const std::string kClean = "kind,payment_no,refund_no,status,time,amount,fee\n"
                           "payment,P1,,success,2026-11-13 14:00:05,1234.50,7.41\n"
                           "refund,P1,R1,success,2026-11-02 09:30:00,20.00,-0.12\n";
const QStringList kEvents{"P1 - success 2026-11-13 14:00:05 CNY 1234.50 - - 7.41 -",
                          "P1 R1 success 2026-11-02 09:30:00 CNY 20.00 - - -0.12 -"};
const ReadOptions kOurs{Side::Business, "wechat"};

} // namespace

class TestTables : public QObject
{
    Q_OBJECT

private slots:
    void readsAsTheCleanOneDoes_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char *name, const std::string &bytes) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes);
        };
        const auto dated = [](const char *first, const char *second) {
            return replaced(replaced(kClean, "2026-11-13 14:00:05", first), "2026-11-02 09:30:00", second);
        };
        const std::string semicolons = replaced(replaced(kClean, ",", ";"), ".", ",");

        row("clean", kClean);
        row("semicolons and decimal commas", semicolons);
        row("those, and thousands", replaced(semicolons, "1234,50", "1.234,50"));
        row("tabs", replaced(kClean, ",", "\t"));
        row("byte order mark", "\xEF\xBB\xBF" + kClean);
        row("Windows", replaced(kClean, "\n", "\r\n"));
        row("header case", replaced(replaced(kClean, "payment_no", "Payment No"), "amount", " AMOUNT "));
        row("all quoted",
            '"' + replaced(replaced(kClean.substr(0, kClean.size() - 1), ",", R"(",")"), "\n", "\"\n\"") + '"');
        row("thousands", replaced(kClean, "1234.50", R"("1,234.50")"));
        row("currency sign", replaced(kClean, "1234.50", "¥1234.5"));
        row("full-width digits, and a minus behind",
            replaced(replaced(kClean, "1234.50", "１２３４．５０"), "-0.12", "0.12-"));
        row("blank rows", '\n' + replaced(kClean, "\n", "\n,,,,,,\n\n"));
        row("title", "Orders, November\nExported by the shop\n\n" + kClean);
        row("total row", kClean + "Total,,,,,1254.50,7.29\n");
        row("slashes", dated("2026/11/13 14:00:05", "2026/11/2 9:30"));
        row("day first", dated("13/11/2026 14:00:05", "02/11/2026 09:30:00"));
        row("month first", dated("11/13/2026 2:00:05 PM", "11/2/2026 9:30 AM"));
        row("dots", dated("13.11.2026 14:00:05", "02.11.2026 09:30"));
        row("month's name", dated("13-Nov-2026 14:00:05", "2 November 2026 09:30"));
        row("Chinese", dated("2026年11月13日 14时00分05秒", "2026年11月2日 上午9:30"));
        row("UTC", dated("2026-11-13T06:00:05Z", "1793583000"));
        row("zones' names", dated("2026-11-13 07:00:05 Europe/Berlin", "2026-11-01 17:30:00 PST"));
        row("zones' offsets", dated("2026-11-13 15:00:05 GMT+9", "2026-11-02 07:00 (UTC+05:30)"));
        row("zones after offsets", dated("2026-11-13T14:00:05+08:00[Asia/Shanghai]",
                                         "Mon Nov 02 2026 09:30:00 GMT+0800 (China Standard Time)"));
        row("Java's and Beijing's", dated("Fri Nov 13 06:00:05 UTC 2026", "2026-11-02 09:30:00（北京时间）"));
        row("currency codes", replaced(replaced(replaced(kClean, "1234.50", R"("CNY 1,234.50")"), "20.00", "20.00rmb"),
                                       "-0.12", "-CNY 0.12"));
        row("invisible characters",
            replaced(replaced(replaced(kClean, "P1", "\u200BP\u200D1\u00A0"), "R1", "\u3000R1\uFEFF"), "success",
                     "success\u00A0"));
        for (const char *none : {"-", "--", "N/A", "None", "NaN", "(null)", "\\N", "无", "0"})
            row(none, replaced(kClean, "P1,,", std::string("P1,") + none + ','));
        row("a spare separator after each row", replaced(replaced(kClean, "7.41", "7.41,"), "-0.12", "-0.12,"));
        row("padded by a spreadsheet", replaced(kClean, "\n", ",,\n"));
        row("a column twice",
            replaced(replaced(replaced(kClean, "fee", "fee,Fee"), "7.41", "7.41,7.41"), "-0.12", "-0.12,-0.12"));
        row("gzip", gzipped(kClean));
        const auto withItems = [](const std::string &first, const std::string &second) {
            return replaced(replaced(replaced(kClean, "fee\n", "fee,item\n"), "7.41", "7.41," + first), "-0.12",
                            "-0.12," + second);
        };
        row("a value of two lines", withItems("\"tea,\ncups\"", "pot"));
        row("further items", withItems("tea\n,P1,,,,,,cup\n,,,,,,,saucer", "pot"));
        row("two stray quotes", withItems("\"Big sale", "TV 32\""));
    }

    void readsAsTheCleanOneDoes()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(read(bytes.toStdString()), kEvents);
    }

    void saysWhatIsAmbiguousOrMissing_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const std::string &bytes, const char *message) {
            QTest::newRow(message) << QByteArray::fromStdString(bytes) << message;
        };
        row("payment_no,status,time,amount\nP1,success,01/02/2026 10:00,1\n",
            "“01/02/2026 10:00”, could have the day or the month first");
        row("payment_no;status;time;amount\nP1;success;2026-11-11 10:00;1.234\n",
            "“1.234” could have decimals or thousands");
        row(replaced(kClean, "2026-11-13", "11/13/26"), "has a year of two digits");
        row(replaced(kClean, "amount", "sum"), "line 1 has no column for amount");
        row("Ref,When,Take,Outcome\nW1,2026-11-11 10:00:01,128.00,PAID\n", "The columns are “Ref”, “When”");
        row(replaced(kClean, "fee", "Amount"), "two columns named");
        row(inGb18030(replaced(kClean, "R1", "退1")), "line 3 is not UTF-8 text. If the file has another encoding");
        row(replaced(kClean, "1234.50", "1,234.50"), "line 2: The row’s values do not fit");
        const std::string noted = "payment_no,status,time,amount,note\nP1,success,2026-11-11 10:00,1,348.00,\n";
        row(noted, "not one row can be read. Line 2: The row’s values do not fit the header’s columns (6 / 5)");
        row(replaced(noted, "\n", ",\n") + "P2,success,2026-11-11 10:00,5,,\n",
            "line 2: The row’s values do not fit the header’s columns (7 / 6)");
        row(replaced(kClean, "R1", "1.2345678E17"), "“1.2345678E17” was turned into a number");
        row(replaced(kClean, "R1", "420000202611135000000000"), "“420000202611135000000000” was turned into a number");
        row(replaced(kClean, "R1", "#N/A"), "refund_no is the spreadsheet’s error “#N/A”");
        row(replaced(kClean, "payment,P1", "payment,-"), "line 2: payment_no is missing");
        row(replaced(kClean, "2026-11-13 ", ""), "“14:00:05” is a time of day with no date");
        row(replaced(kClean, "2026-11-13 14:00:05", "1970-01-01 08:00:00"), "line 2: time is missing");
        row(replaced(kClean, ":05", ":05 CST"), "is not among the mapping’s zones");
        row(replaced(kClean, "7.41", "USD 7.41"), "fee “USD 7.41” is in another currency");
        row(kClean + ",P2,,,,,\n", "line 4: The row has no amount");
        row("payment,P0,,success,2026-11-13 14:00:00,5.00,0.03\n" + kClean,
            "line 1 is a row, but the header comes after it");
        row(R"({"orders": [{"payment_no": "P1"}]})", "one object a line");
        row(replaced(kClean, "P1", "4.2E+27"), "turned into a number by a spreadsheet");
        row(replaced(kClean, "success", "done"), "not one row can be read. Line 2: status “done”");
    }

    void saysWhatIsAmbiguousOrMissing()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const QString said = read(bytes.toStdString()).join('\n');
        QVERIFY2(said.contains(message), qPrintable(said));
    }

    void aRefusalQuotesNoPayer()
    {
        for (const char *file :
             {"P1,张三,success,2026-11-11 10:00:01,128.00\n", "W1,张三,PAID,11 Nov 2026 10:00,CNY 128.00\n",
              "<Document><Dbtr><Nm>张三</Nm></Dbtr></Document>", R"({"code": "P1", "buyer": "张三"})",
              "<table><tr><th>no<th>buyer<th>sum<tr><td>P1<td>张三<td>1</table>"}) {
            const QString said = read(file).join('\n');
            QVERIFY2(said.startsWith(path()) && !said.contains("张三"), qPrintable(said));
        }
    }

    void anIdThatWasFormattedAsANumberIsMended()
    {
        const auto idsOf = [this](const QStringList &ids) {
            std::string table = "payment_no,status,time,amount\n";
            for (const QString &id : ids)
                table += id.toStdString() + ",success,2026-11-11,1\n";
            QStringList lines = read(table);
            return lines.replaceInStrings(" - success 2026-11-11 00:00:00 CNY 1.00 - - - -", "").join(' ');
        };
        QCOMPARE(idsOf({"100001.0", R"("100,002")", "100003.00", "'100004.0", "A5.0"}),
                 "100001 100002 100003 100004.0 A5.0");
        QCOMPARE(idsOf({"100001.0", "100001.1"}), "100001.0 100001.1");
        QCOMPARE(idsOf({"420000202611135000000000", "420000202611135000000001"}),
                 "420000202611135000000000 420000202611135000000001");
    }

    void anAmountsCodeIsItsCurrency()
    {
        QCOMPARE(read("payment_no,status,time,amount,fee\nP1,success,2026-11-11 14:00,US$12.50,0.30 USD\n"),
                 {"P1 - success 2026-11-11 14:00:00 USD 12.50 - - 0.30 -"});
        QVERIFY(read("payment_no,status,time,amount,currency\nP1,success,2026-11-11 14:00,USD 12.50,CNY\n")
                    .value(0)
                    .contains("another currency"));
    }

    void furtherItemsSurviveEveryBufferBoundary()
    {
        constexpr int kOrders = 25'000;
        std::string table = "payment_no,status,time,amount,item\n";
        for (int i = 0; i < kOrders; ++i)
            table += replaced("P#,success,2026-11-11 14:00:00,1,tea\nP#,,,,cup\n,,,,a saucer that goes with it\n", "#",
                              std::to_string(i));
        const QStringList lines = read(table);
        QCOMPARE(lines.size(), kOrders);
        QCOMPARE(lines.filter(" success ").size(), kOrders);
    }

    void aShortYearIsReadOnceTheOrderIsKnown()
    {
        overwrite(path(), replaced(replaced(kClean, "2026-11-13", "11/13/26"), "2026-11-02", "11/2/26"));
        QCOMPARE(readFile(path(), {.side = Side::Business, .channel = "wechat", .dateOrder = DateOrder::MonthFirst}),
                 kEvents);
    }

    void readsAWorkbook()
    {
        lxw_workbook *book = workbook_new(qPrintable(path()));
        worksheet_write_string(workbook_add_worksheet(book, "Notes"), 0, 0, "Read me first", nullptr);
        lxw_worksheet *sheet = workbook_add_worksheet(book, "订单");
        worksheet_write_string(sheet, 0, 0, "Orders", nullptr);
        lxw_row_t row = 2;
        for (const QString &text :
             toQString(kClean + "payment,4200000263201902167700134212,,success,2026-11-13 14:00:05,1,0").split('\n')) {
            lxw_col_t column = 1;
            for (const QString &value : text.split(',')) {
                bool isNumber = false;
                const double number = value.toDouble(&isNumber);
                const QDateTime time = QDateTime::fromString(value + 'Z', Qt::ISODate);
                if (isNumber)
                    worksheet_write_number(sheet, row, column, number, nullptr);
                else if (time.isValid())
                    worksheet_write_unixtime(sheet, row, column, time.toSecsSinceEpoch(), nullptr);
                else
                    worksheet_write_string(sheet, row, column, qPrintable(value), nullptr);
                ++column;
            }
            ++row;
        }
        QCOMPARE(workbook_close(book), LXW_NO_ERROR);

        const QStringList lines = readFile(path(), kOurs);
        QCOMPARE(lines.mid(0, 2), kEvents);
        QVERIFY2(lines.value(2).startsWith("line 6: payment_no “4.2") && lines[2].contains("spreadsheet"),
                 qPrintable(lines.value(2)));
    }

    void aMappingSetsColumnsWordsUnitSignZoneAndEncoding()
    {
        const Config config = configWith(
            R"({"encoding": "GB18030", "unit": "minor", "negative_refunds": true, "negative_fees": true, "time_zone": "UTC", "date_order": "day_first",)"
            R"("status_words": {"已支付": "success"}, "kind_words": {"收款": "payment", "退款": "refund", "*": "other"},)"
            R"("columns": {"kind": "类型", "payment_no": "单号", "refund_no": "退单", "status": "状态", "date": "日期", "time": "时间", "amount": "金额", "fee": ["费一", "费二"]}})");
        overwrite(
            path(),
            inGb18030(
                "类型,单号,退单,状态,日期,时间,金额,费一,费二\n收款,P1,,已支付,13/11/2026,06:00:05,123450,-700,-41\n"
                "退款,P1,R1,已支付,02/11/2026,01:30:00,-2000,12,\n提现,,,,02/11/2026,01:30:00,-5000,,\n"));
        QCOMPARE(readFile(path(), {Side::Business, "wechat", "mine"}, config), kEvents + QStringList{"提现 -50.00"});
        QCOMPARE(readFile(path(), kOurs, config), kEvents + QStringList{"提现 -50.00"});
        QCOMPARE(valueOrThrow(parseConfig(formatConfig(config), {})), config);
    }

    void aMappingTakesPathsIntoJson()
    {
        const Config config = configWith(
            R"({"unit": "minor", "columns": {"payment_no": "out_trade_no", "status": "trade_state", "time": "success_time", "amount": "amount.total", "channel_txn_id": "ids.1"}})");
        overwrite(
            path(),
            R"({"out_trade_no": "P1", "trade_state": "SUCCESS", "success_time": "2026-11-11T14:00:00+08:00", "amount": {"total": 12800}, "ids": [1, 4200000263201902167700134212]})");
        QCOMPARE(readFile(path(), {Side::Channel, "wechat", "mine"}, config),
                 {"P1 - success 2026-11-11 14:00:00 CNY 128.00 - - - 4200000263201902167700134212"});
    }

    void stripeAndAdyenAreBuiltIn()
    {
        overwrite(
            path(),
            "balance_transaction_id,created_utc,currency,gross,fee,net,reporting_category,source_id,payment_intent_id\n"
            "t1,2026-11-11 06:00:00,jpy,5000,180,4820,charge,ch_1,pi_1\nt2,2026-11-11 "
            "07:00:00,jpy,-1000,0,-1000,refund,re_1,pi_1\nt3,2026-11-11 "
            "08:00:00,jpy,-500,1500,-2000,dispute,du_1,pi_1\n"
            "t4,2026-11-11 06:00:00,yen,5000,180,4820,charge,ch_2,pi_2\n");
        QCOMPARE(readFile(path()), QStringList({"pi_1 - success 2026-11-11 14:00:00 JPY 5000 - - 180 ch_1 part t1",
                                                "pi_1 re_1 success 2026-11-11 15:00:00 JPY 1000 - - 0 re_1",
                                                "dispute -500 JPY on stripe pi_1 2026-11-11 16:00:00 t3",
                                                "line 5: currency “yen” is not an ISO 4217 code"}));

        overwrite(path(), "Psp Reference,Merchant Reference,Creation Date,TimeZone,Type,Modification Reference,Gross "
                          "Currency,Gross Debit (GC),Gross Credit (GC),"
                          "Net Currency,Net Debit (NC),Net Credit (NC),Commission (NC),Markup (NC),Interchange (NC)\n"
                          "A1,O1,2026-11-11 07:00:00,CET,Settled,C1,EUR,,52,EUR,,51.69,,.11,0.20\nA1,O1,2026-11-10 "
                          "23:00:00,PST,Refunded,M1,EUR,2.00,,EUR,2.00,,,,\n"
                          "A2,O2,2026-11-11 07:00:00,CST,Settled,C2,EUR,,1,EUR,,1,,,\n,,2026-11-11 "
                          "09:00:00,CET,MerchantPayout,\"batch 1, shop\",,,,EUR,49.69,,,,\n");
        QCOMPARE(readFile(path()), QStringList({"O1 - success 2026-11-11 14:00:00 EUR 52.00 - - 0.31 A1 part C1",
                                                "O1 M1 success 2026-11-11 15:00:00 EUR 2.00 - - 0.00 M1",
                                                "line 4: The time zone “CST” is not among the mapping’s zones",
                                                "MerchantPayout -49.69"}));
    }

    void suggestsAMapping_data()
    {
        QTest::addColumn<QString>("table");
        QTest::newRow("Chinese")
            << "商户订单号,支付状态,支付时间,订单金额（分）,手续费（分）\nP1,已支付,2026-11-11 14:00:00,12800,77\n";
        QTest::newRow("English")
            << "Order ID,State,Paid At,Total,Commission\nP1,Completed,2026-11-11 14:00:00,128,0.77\n";
    }

    void suggestsAMapping()
    {
        QFETCH(QString, table);
        overwrite(path(), table.toStdString());
        Config config;
        config.mappings["suggested"] = suggestMappings({{path(), kOurs}}, {}).at(0).value().at(0).mapping;
        QCOMPARE(readFile(path(), kOurs, config), {"P1 - success 2026-11-11 14:00:00 CNY 128.00 - - 0.77 -"});
    }

    void splitsARowOfAnyLength()
    {
        CellSplitter splitter(';');
        for (int length = 0; length < 200; ++length) {
            for (const int step : {1, 2, 7, 63, 64, 65}) {
                QString row(length, u'x');
                for (int at = step - 1; at < length; at += step)
                    row[at] = u';';
                const std::string bytes = row.toStdString();
                QStringList cells;
                std::ranges::transform(splitter.split(bytes), std::back_inserter(cells),
                                       [](std::string_view cell) { return toQString(cell); });
                QCOMPARE(cells, row.split(u';'));
            }
        }
    }

    void trimsACellAtAnyPlaceInARow()
    {
        CellSplitter splitter(';');
        for (std::size_t length = 1; length < 200; ++length) {
            const std::string first(length, 'x');
            const std::string second(200 - length, 'y');
            for (const char *between : {" ;", "; ", "\t;"}) {
                const std::string row = std::string(first).append(between).append(second);
                QCOMPARE(splitter.copies(row), (std::vector{first, second}));
            }
        }
    }

    void aQuotedLineEndSurvivesEveryBufferBoundary()
    {
        constexpr int kRows = 30'000;
        std::string table = "payment_no,note,status,time,amount\n";
        for (int i = 0; i < kRows; ++i)
            table += "P" + std::to_string(i) + ",\"一\n\"\"二\"\",三\",success,2026-11-11 14:00:00,1\n";
        const QStringList lines = read(table + "bad\n");
        QCOMPARE(lines.filter(" success ").size(), kRows);
        QVERIFY(lines.constLast().startsWith("line 60002:"));
    }

private:
    QString path() const { return m_folder.filePath("export"); }

    QStringList read(const std::string &bytes)
    {
        overwrite(path(), bytes);
        return readFile(path(), kOurs);
    }

    static Config configWith(const std::string &mapping)
    {
        return valueOrThrow(parseConfig(R"({"profiles": {"mine": )" + mapping + "}}", {}));
    }

    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(TestTables)
#include "tst_tables.moc"
