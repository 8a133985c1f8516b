#include "tests/support/bills.h"

#include <QObject>
#include <QStringList>
#include <QTemporaryDir>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;

namespace {

const std::string kHeader = "payment_no|status|time|amount|fee";
const QString kFirst = "P1 - success 2026-11-11 14:00:05 CNY 8.90 - - - -";

std::string number(const std::string &value, int style = 0)
{
    return "<c s='" + std::to_string(style) + "'><v>" + value + "</v></c>";
}

std::string merged(const QStringList &ranges)
{
    return "<mergeCells><mergeCell ref='" + ranges.join("'/><mergeCell ref='").toStdString() + "'/></mergeCells>";
}

} // namespace

class TestWorkbooks : public QObject
{
    Q_OBJECT

private slots:
    void aCellReadsAsItIsShown_data()
    {
        QTest::addColumn<int>("column");
        QTest::addColumn<std::string>("cell");
        QTest::addColumn<std::string>("format");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, int column, const std::string &cell, const std::string &format,
                            const char *expected) { QTest::newRow(name) << column << cell << format << expected; };
        row("a whole number", 0, number("100001.0"), "1", "100001 - success");
        row("an exponent", 0, number("1.00001E5"), "1", "100001 - success");
        row("padded", 0, number("123", 1), "000000", "000123 - success");
        row("lettered", 0, number("20261234", 1), R"("SO-"0000)", "SO-20261234 - success");
        row("grouped", 0, number("100001", 1), "#,##0", "100001 - success");
        row("escapes", 0, "P_x005F_x0031_7_x000D_", "1", "P_x0031_7 - success");
        row("an error", 0, "<c t='e'><v>#REF!</v></c>", "1", "payment_no is the spreadsheet’s error “#REF!”");
        row("a date and time", 2, number("46337.583391203705", 1), "22", "2026-11-11 14:00:05");
        row("a time that is not shown", 2, number("46337.583391203705", 1), R"(yyyy"年"m"月"d"日")",
            "2026-11-11 14:00:05");
        row("a date alone", 2, number("46337", 1), "14", "2026-11-11 00:00:00");
        row("a time alone", 2, number("0.58339120370370368", 1), "h:mm:ss", "“14:00:05” is a time of day with no date");
        row("a time alone, with no format", 2, number("0.5"), "1", "a time of day with no date");
        row("the zero date", 2, number("0", 1), "14", "time is missing");
        row("noise", 3, number("8.8999999999996362", 1), "0.00", "CNY 8.90");
        row("noise around zero", 4, number("-5.5511151231257827E-17"), "1", "8.90 - - 0.00");
        row("a third decimal is not noise", 3, number("8.905", 1), "0.00", "“8.905” has more decimals");
        row("nor is a third", 3, number("3.3333333333333335", 1), "0.00", "has more decimals");
        row("hidden decimals", 3, number("8.9", 1), "0", "CNY 8.90");
        row("fen shown as yuan", 3, number("890", 1), R"(0\.00)", "CNY 8.90");
        row("a currency's format", 3, number("1200", 1), R"([$¥-804]#,##0.00_);[Red]\(0.00\))", "CNY 1200.00");
        row("a date for an amount", 3, number("46337", 1), "14", "is not a plain amount");
        row("a formula with no result", 4, "<c><f>D2*0.006</f></c>", "1", "fee is the spreadsheet’s error");
    }

    void aCellReadsAsItIsShown()
    {
        QFETCH(int, column);
        QFETCH(std::string, cell);
        QFETCH(std::string, format);
        QFETCH(QString, expected);
        QStringList cells{"P1", "success", "2026-11-11 14:00:05", "8.90", ""};
        cells[column] = toQString(cell);
        const QString said = read(workbookOf({sheetRows({kHeader, cells.join('|').toStdString()})}, {format})).value(0);
        QVERIFY2(said.contains(expected), qPrintable(said));
    }

    void aDateAndATimeInTwoCells()
    {
        const Config config = valueOrThrow(parseConfig(R"({"profiles": {"two": {"columns": {"date": "day"}}}})", {}));
        for (const std::string &day :
             {number("46337"), number("46337", 1), number("46337", 3), number("20261111"), std::string("2026/11/11")}) {
            for (const std::string &time :
                 {number("0.58339120370370368"), number("0.58339120370370368", 2), number("46337.583391203705", 2),
                  number("140005"), std::string("14:00:05")}) {
                overwrite(path(),
                          workbookOf({sheetRows({"payment_no|status|day|time|amount",
                                                 ("P1|success|" + day).append("|").append(time).append("|8.9")})},
                                     {"14", "21", "22"}));
                QCOMPARE(readFile(path(), {Side::Business, "wechat", "two"}, config), {kFirst});
            }
        }
    }

    void mergedCellsCountTheirMoneyOnce()
    {
        const std::string first = "P1|success|2026-11-11 14:00:05|8.90||tea";
        const auto under = [&](const std::string &second, const QStringList &ranges) {
            return read(workbookOf({sheetRows({kHeader + "|item", first, second}) + merged(ranges)}));
        };
        QCOMPARE(under("|||||cup", {"A2:A3", "B2:B3", "C2:C3", "D2:D3"}), {kFirst});
        QCOMPARE(under("P2|||1||cup", {"B2:B3", "C2:C3"}),
                 QStringList({kFirst, "P2 - success 2026-11-11 14:00:05 CNY 1.00 - - - -"}));
        QVERIFY(under("P2|||||cup", {"B2:B3", "C2:C3", "D2:D3"}).value(1).startsWith("line 3: amount is merged"));
        QVERIFY(under("|||8.90||cup", {"A2:A3", "B2:B3", "C2:C3"}).value(1).startsWith("line 3: payment_no is merged"));
        QCOMPARE(read(workbookOf({sheetRows({kHeader + "|item", "|||||name", first}) +
                                  merged({"A1:A2", "B1:B2", "C1:C2", "D1:D2", "E1:E2"})})),
                 {kFirst});
    }

    void noSheetWithRowsIsLeftOut()
    {
        const std::string row = "P1|success|2026-11-11 14:00:05|8.90";
        const std::string orders = sheetRows({kHeader, row});
        QCOMPARE(read(workbookOf({sheetRows({"Orders", "Exported|2026-11-12"}), orders, ""})), {kFirst});
        QCOMPARE(read(workbookOf({orders, "<!--hidden-->" + orders})), QStringList({kFirst, kFirst}));
        for (const std::string &other :
             {sheetRows({row}), sheetRows({"P2|5"}), sheetRows({"Ref|When|Sum", "R1|2026-11-11|5"}),
              "<!--hidden-->" + sheetRows({row})}) {
            const QString said = read(workbookOf({orders, other})).join('\n');
            QVERIFY2(said.startsWith(path() + " (2)") && said.contains("cannot be left out"), qPrintable(said));
        }
    }

    void anEmptyCellInAFarColumnCostsNothing()
    {
        QCOMPARE(read(workbookOf({sheetRows({kHeader, "P1|success|2026-11-11 14:00:05|8.90|<c r='XFD2' s='0'/>"})})),
                 {kFirst});
    }

private:
    QString path() const { return m_folder.filePath("export"); }

    QStringList read(const std::string &bytes)
    {
        overwrite(path(), bytes);
        return readFile(path(), {Side::Business, "wechat"});
    }

    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(TestWorkbooks)
#include "tst_workbooks.moc"
