#include "tests/support/readback.h"

#include "tests/support/programs.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace fenhao::test {
namespace {

Rows readSheet(const QByteArray &xml)
{
    Rows rows;
    QXmlStreamReader reader(xml);
    while (!reader.atEnd()) {
        if (reader.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (reader.name() == u"row")
            rows.emplace_back();
        else if (reader.name() == u"c")
            rows.last().resize(reader.attributes().value("r").front().unicode() - 'A' + 1);
        else if (reader.name() == u"v")
            rows.last().last() = "№" + reader.readElementText();
        else if (reader.name() == u"t")
            rows.last().last() = reader.readElementText();
        else if (reader.name() == u"f")
            throw std::runtime_error("there is a formula");
    }
    if (reader.hasError())
        throw std::runtime_error(reader.errorString().toStdString());
    return rows;
}

} // namespace

QByteArray outputOf(const QString &program, const QStringList &arguments, const QString &folder)
{
    return runProgram("env", QStringList{"--chdir", folder.isEmpty() ? "." : folder, program} + arguments);
}

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("there is no " + path.toStdString());
    return file.readAll();
}

Rows readCsv(const QString &path)
{
    static const QRegularExpression cell("(?:\"((?:[^\"]|\"\")*+)\"|([^,\r\"]*))(,|\r\n)");
    Rows rows{{}};
    for (const QRegularExpressionMatch &match : cell.globalMatch(QString::fromUtf8(contentsOf(path).mid(3)))) {
        rows.last() << match.captured(1).replace("\"\"", "\"") + match.captured(2);
        if (match.captured(3) != ",")
            rows.emplace_back();
    }
    rows.removeLast();
    return rows;
}

std::vector<Sheet> readXlsx(const QString &path)
{
    static const QRegularExpression listed("<sheet name=\"([^\"]*)\" sheetId=\"(\\d+)\"");
    std::vector<Sheet> sheets;
    for (const QRegularExpressionMatch &match :
         listed.globalMatch(QString::fromUtf8(outputOf("unzip", {"-p", path, "xl/workbook.xml"}))))
        sheets.push_back(
            {match.captured(1),
             readSheet(outputOf("unzip", {"-p", path, "xl/worksheets/sheet" + match.captured(2) + ".xml"}))});
    return sheets;
}

QStringList readPdf(const QString &path)
{
    QStringList pages;
    for (const QString &page :
         QString::fromUtf8(outputOf("pdftotext", {"-layout", path, "-"})).split('\f', Qt::SkipEmptyParts))
        pages << page.simplified();
    return pages;
}

} // namespace fenhao::test
