#include "core/base/outputfile.h"
#include "core/base/result.h"
#include "core/print/csvwriter.h"
#include "core/print/pdfwriter.h"
#include "core/print/tablestream.h"
#include "core/print/xlsxwriter.h"
#include "tests/support/readback.h"

#include <QDir>
#include <QObject>
#include <QTemporaryDir>
#include <QTest>
#include <Qt>

using namespace fenhao;
using namespace fenhao::test;

namespace {

Money money(Minor minor, const char *code = "CNY")
{
    return {minor, Currency::fromCode(code).value()};
}

std::vector<Values> numbered(int count)
{
    std::vector<Values> rows;
    for (int number = 1; number <= count; ++number)
        rows.push_back({"P" + std::to_string(number), "CNY", money(number)});
    return rows;
}

} // namespace

class TestWriters : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }

    void textStaysText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("inCsv");
        QTest::addColumn<QString>("inXlsx");
        for (const char *formula : {"=1+1", "+1", "-1", "@SUM(A1)", "  =cmd|x", "\t=1", "＝1"})
            QTest::newRow(formula) << formula << QString("'") + formula << formula;
        for (const char *plain :
             {"0012345678901234567890123456", "a,b;c", R"(say "hi" now)", "two\nlines", "<b>&amp;", " 微信 😀 ", "1e5"})
            QTest::newRow(plain) << plain << plain << plain;
        QTest::newRow("a control character") << "a\x01"
                                             << "a\x01"
                                             << "a_x0001_";
        QTest::newRow("what looks escaped") << "_x0041_"
                                            << "_x0041_"
                                            << "_x005F_x0041_";
        QTest::newRow("past a cell's limit")
            << QString(40'000, 'x') << QString(40'000, 'x') << QString(32'766, 'x') + "…";
    }

    void textStaysText()
    {
        QFETCH(QString, text);
        QFETCH(QString, inCsv);
        const std::vector<Values> rows{{text.toStdString(), "CNY", money(-995)}};
        QCOMPARE(readCsv(write<CsvWriter>(rows)).at(1), QStringList({inCsv, "CNY", "-9.95"}));
        QFETCH(QString, inXlsx);
        QCOMPARE(readXlsx(write<XlsxWriter>(rows)).at(0).rows.at(1), QStringList({inXlsx, "CNY", "№-9.95"}));
    }

    void anAmountIsANumberOnlyWhereThatCannotMislead()
    {
        const std::vector<Values> rows{{"a", "JPY", money(1200, "JPY")},
                                       {"b", "KWD", money(1005, "KWD")},
                                       {"c", "CNY", money(1400, "USD")},
                                       {"d", "CNY", money(1'234'567'890'123'456)}};
        QStringList amounts;
        const std::vector<Sheet> sheets = readXlsx(write<XlsxWriter>(rows));
        for (const QStringList &row : sheets.at(0).rows.mid(1))
            amounts << row.last();
        QCOMPARE(amounts, QStringList({"№1200", "№1.005", "USD 14.00", "CNY 12345678901234.56"}));
        QVERIFY(sheets.at(1).rows.contains(QStringList({"Total", "Amount", "USD", "№14.00"})));
        QCOMPARE(readCsv(write<CsvWriter>(rows)).at(3).last(), "USD 14.00");
    }

    void rowsPastASheetsLimitGoOnToTheNext()
    {
        const std::vector<Sheet> sheets = readXlsx(write<XlsxWriter>(numbered(20), 10));
        QStringList shape;
        for (const Sheet &sheet : std::span(sheets).first(3))
            shape << sheet.name + ' ' + sheet.rows.first().first() + ' ' + sheet.rows.at(1).first() + ' ' +
                         sheet.rows.last().first();
        QCOMPARE(shape, QStringList({"A list Id P1 P9", "A list (2) Id P10 P18", "A list (3) Id P19 P20"}));
        QVERIFY(sheets.at(3).rows.contains(QStringList({"Total", "Amount", "CNY", "№2.10"})));
    }

    void eachPageHasTheTitlesAndItsNumber()
    {
        std::vector<Values> rows = numbered(150);
        rows[70][0] = "<b>微信</b> 对账日";
        const QString path = write<PdfWriter>(rows);
        const QStringList pages = readPdf(path);
        QVERIFY(pages.size() > 2);
        for (qsizetype page = 0; page < pages.size(); ++page) {
            QVERIFY2(pages[page].contains("Id Currency Amount"), qPrintable(pages[page]));
            QVERIFY(pages[page].endsWith(QString("Page %1 of %2").arg(page + 1).arg(pages.size())));
        }
        QCOMPARE(pages.join(' ').count(" CNY "), 151);
        QVERIFY2(pages.join(' ').contains("<b>微信</b> 对账日"), qPrintable(pages.join(' ')));
        QVERIFY(pages.last().contains("Total CNY 113.25"));
        for (const QString &font :
             QString::fromUtf8(outputOf("pdffonts", {path})).split('\n', Qt::SkipEmptyParts).mid(2))
            QVERIFY2(font.simplified().section(' ', -5, -5) == "yes", qPrintable(font));
    }

    void aPdfPastItsLimitLeavesNoFile()
    {
        const Result<QString> written =
            attempt([this] { return write<PdfWriter>(numbered(PdfWriter::kMostRows + 1)); });
        QVERIFY(!written && written.error().text.contains("at most 50,000 rows"));
        QVERIFY(QDir(m_folder->path()).isEmpty(QDir::Files | QDir::Hidden));
    }

    void aDiskThatFillsStopsTheZip()
    {
        std::size_t room = 2000;
        const Result<void> written = attempt([&room] {
            XlsxWriter writer([&room](std::string_view bytes) {
                room -= bytes.size() > room ? throw Failure("full") : bytes.size();
            });
            fill(writer, numbered(5000));
        });
        QVERIFY(!written && written.error().text == "full");
    }

private:
    static void fill(TableWriter &writer, const std::vector<Values> &rows)
    {
        using enum TableColumn::Kind;
        TableStream out(writer, {"A list"});
        out.begin({"A list", {}, {{"Id", Id}, {"Currency", Currency}, {"Amount", Sum}}});
        for (const Values &row : rows)
            out.add(row);
        out.finish();
    }

    template <typename Writer>
    QString write(const std::vector<Values> &rows, auto... more)
    {
        OutputFile file(m_folder->filePath("out"));
        Writer writer(file.writer(), more...);
        fill(writer, rows);
        file.commit();
        return m_folder->filePath("out");
    }

    std::optional<QTemporaryDir> m_folder;
};

QTEST_MAIN(TestWriters)
#include "tst_writers.moc"
