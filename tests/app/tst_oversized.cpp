#include "tests/support/bills.h"
#include "tests/support/cli.h"

#include <QTest>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace fenhao::test;

namespace {

constexpr std::size_t kMiB = std::size_t{1024} * 1024;
const std::string kHeader = "side,channel,payment_no,status,time,amount\n";

std::string repeated(const std::string &text, std::size_t times)
{
    std::string all;
    all.reserve(text.size() * times);
    while (times-- > 0)
        all += text;
    return all;
}

std::string workbookWith(const std::string &sheet)
{
    return zipped(
        {{"xl/workbook.xml", R"(<workbook xmlns:r="r"><sheets><sheet name="a" r:id="1"/></sheets></workbook>)"},
         {"xl/_rels/workbook.xml.rels", R"(<Relationships><Relationship Id="1" Target="s.xml"/></Relationships>)"},
         {"xl/s.xml", sheet}});
}

std::string ordersWith(const std::string &lastCell, std::size_t rows)
{
    const std::string row = sheetRows({"business|wechat|P1|success|2026-11-11 14:00:00|1|" + lastCell});
    return workbookOf({sheetRows({replaced(replaced(kHeader, ",", "|"), "\n", "")}) + repeated(row, rows)});
}

std::string nestedEntities()
{
    std::string xml = "<!DOCTYPE worksheet [<!ENTITY e0 'xxxxxxxxxx'>";
    for (int level = 1; level <= 10; ++level)
        xml +=
            "<!ENTITY e" + std::to_string(level) + " '" + repeated("&e" + std::to_string(level - 1) + ';', 10) + "'>";
    return xml + "]><worksheet><sheetData><row><c t='str'><v>&e10;</v></c></row></sheetData></worksheet>";
}

} // namespace

/// Each input would take gigabytes, or the stack, if it were believed.
class TestOversized : public QObject
{
    Q_OBJECT

private slots:
    void isRefused_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<std::string>("bytes");
        QTest::addColumn<QString>("message");
        QTest::newRow("a nested record") << "read input" << ours() + "{\"a\":" + std::string(500'000, '[') + '\n'
                                         << "line 2";
        QTest::newRow("a nested configuration") << "init new --config input"
                                                << "{\"a\":" + std::string(kMiB, '[') << "deep";
        QTest::newRow("a gzip of 4 GiB") << "read input"
                                         << gzipped(kHeader) + repeated(gzipped(std::string(kMiB, 'x')), 4096)
                                         << "times its size";
        QTest::newRow("a workbook's entities") << "read input" << workbookWith(nestedEntities()) << "input";
        QTest::newRow("a value in column XFD")
            << "import ws input" << ordersWith("<c r='XFD1'><v>1</v></c>", 40'000) << "column 16384";
        QTest::newRow("a huge cell") << "read input" << ordersWith(std::string(4 * kMiB, 'x'), 1)
                                     << "a cell of more than 1 MiB";
        QTest::newRow("a huge attribute")
            << "read input" << ordersWith("<c r='" + std::string(4 * kMiB, 'x') + "'/>", 1)
            << "a cell of more than 1 MiB";
        QTest::newRow("a nested workbook") << "read input" << workbookWith(repeated("<a>", kMiB)) << "deep";
        QTest::newRow("a workbook's last cell")
            << "read input"
            << workbookWith("<worksheet><sheetData><row r='2000000000'><c "
                            "r='ZZZZZZZ1'><v>1</v></c></row></sheetData></worksheet>")
            << "input";
    }

    void isRefused()
    {
        QFETCH(QString, command);
        QFETCH(std::string, bytes);
        QFETCH(QString, message);
        const Cli cli;
        overwrite(cli.filePath("input"), bytes);
        const Cli::Outcome outcome = cli.run(command.split(' '));
        QVERIFY(outcome.status >= 0);
        QVERIFY2(outcome.error.contains(message), qPrintable(outcome.error));
    }

    void aFeedGoesOnAfterAnEndlessLine()
    {
        const Cli cli;
        for (int part = 0; part < 512; ++part)
            cli.write(std::string(kMiB, 'x'));
        cli.write('\n' + ours() + theirs());
        QCOMPARE(cli.run({"run", "ws", "--until-idle"}).status, 0);
        const QJsonValue summary = cli.run({"summary", "ws", "--json"}).json();
        QCOMPARE(summary["quarantined"], 1);
        QCOMPARE(summary["verdicts"]["matched"], 1);
    }

#ifdef Q_OS_UNIX
    void noneOfThemTookMuchMemory()
    {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("The sanitizer's own memory would count.");
#endif
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        QCOMPARE_LT(usage.ru_maxrss / 1024, 256);
    }
#endif
};

QTEST_GUILESS_MAIN(TestOversized)
#include "tst_oversized.moc"
