#include "core/print/xlsxwriter.h"

#include "core/base/result.h"

#include <QRegularExpression>

namespace fenhao {
namespace {

constexpr std::size_t kBufferBytes = std::size_t{256} * 1024;
constexpr qsizetype kLongestCell = 32'767;
constexpr qsizetype kLongestSheetName = 31;
/// Excel keeps fifteen digits, so a longer amount stays text.
constexpr Minor kExactBelow = 1'000'000'000'000'000;

/// These are indexes into the cell styles of kStyles. A number's style is `kNumber` plus its decimals.
constexpr int kText = 1;
constexpr int kTitle = 2;
constexpr int kWrapped = 3;
constexpr int kNumber = 4;

constexpr const char *kProlog = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";
constexpr std::string_view kMain = R"(xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main")";
constexpr std::string_view kRelations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
constexpr std::string_view kStyles = R"xml(<numFmts count="3"><numFmt numFmtId="164" formatCode="#,##0.0"/>
<numFmt numFmtId="165" formatCode="#,##0.000"/><numFmt numFmtId="166" formatCode="#,##0.0000"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font>
</fonts><fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FFEEF1F5"/></patternFill></fill></fills>
<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="9"><xf numFmtId="0"/><xf numFmtId="49" applyNumberFormat="1"/>
<xf numFmtId="49" fontId="1" fillId="2" applyNumberFormat="1" applyFont="1" applyFill="1"/>
<xf numFmtId="0" quotePrefix="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>
<xf numFmtId="3" applyNumberFormat="1"/><xf numFmtId="164" applyNumberFormat="1"/>
<xf numFmtId="4" applyNumberFormat="1"/><xf numFmtId="165" applyNumberFormat="1"/>
<xf numFmtId="166" applyNumberFormat="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>)xml";

/// A character that XML cannot hold is written as `_xHHHH_`. Text that already looks like such an escape has its
/// underscore escaped.
void appendEscaped(std::string &xml, std::string_view text)
{
    const auto isPlain = [](char c) {
        return c >= ' ' && c <= '~' && c != '&' && c != '<' && c != '>' && c != '_' && c != '"';
    };
    if (std::ssize(text) <= kLongestCell && std::ranges::all_of(text, isPlain)) {
        xml += text;
        return;
    }
    static const QRegularExpression unfit(
        QStringLiteral(R"([\x00-\x08\x0B-\x1F\x{FFFE}\x{FFFF}]|_(?=x[[:xdigit:]]{4}))"));
    QString own = toQString(text);
    if (own.size() > kLongestCell)
        own = own.left(kLongestCell - (own[kLongestCell - 2].isHighSurrogate() ? 2 : 1)) + u'…';
    QString fitted;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : unfit.globalMatch(own)) {
        fitted += own.mid(done, match.capturedStart() - done);
        fitted += QString::asprintf("_x%04X_", own[match.capturedStart()].unicode());
        done = match.capturedEnd();
    }
    xml += (fitted + own.mid(done)).toHtmlEscaped().toStdString();
}

std::string columnName(std::size_t column)
{
    const char last = static_cast<char>('A' + column % 26);
    return column < 26 ? std::string{last} : std::string{static_cast<char>('A' + column / 26 - 1), last};
}

int widthOf(const TableColumn &column)
{
    using enum TableColumn::Kind;
    return column.kind == Prose      ? 48
           : column.kind == Id       ? 30
           : column.kind == Currency ? 10
           : column.isFigure()       ? 17
                                     : 20;
}

std::string relation(std::size_t id, std::string_view type, const std::string &target)
{
    return "<Relationship Id=\"rId" + std::to_string(id) + "\" Type=\"" + std::string(kRelations) + '/' +
           std::string(type) + "\" Target=\"" + target + "\"/>";
}

std::string relations(const std::string &all)
{
    return kProlog + (R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">)" + all +
                      "</Relationships>");
}

std::string contentType(const std::string &part, const std::string &type)
{
    return "<Override PartName=\"/xl/" + part +
           "\" ContentType=\"application/vnd.openxmlformats-officedocument.spreadsheetml." + type + "+xml\"/>";
}

} // namespace

XlsxWriter::XlsxWriter(WriteBytes out, std::int64_t rowsOfASheet)
    : m_zip(std::move(out), ZipWriter::Size::Small)
    , m_rowsOfASheet(rowsOfASheet)
{}

void XlsxWriter::begin(const TableHead &head)
{
    m_head = head;
    continueTable();
}

void XlsxWriter::add(std::span<const Value> row)
{
    if (m_row == m_rowsOfASheet)
        continueTable();
    addRow(row, kText, m_head.currencyOf(row));
}

void XlsxWriter::finish(const Cover &cover)
{
    if (!m_head.isBare)
        addCover(cover);
    endSheet();
    addIndex();
    m_zip.finish();
}

void XlsxWriter::continueTable()
{
    std::vector<int> widths(m_head.columns.size());
    std::ranges::transform(m_head.columns, widths.begin(), widthOf);
    beginSheet(m_head.title, widths, true);
    addTitles(m_head);
}

void XlsxWriter::beginSheet(const QString &title, const std::vector<int> &widths, bool frozen)
{
    endSheet();
    static const QRegularExpression forbidden(QStringLiteral(R"([\[\]:*?/\\'])"));
    const QString plain = QString(title).replace(forbidden, QStringLiteral(" ")).simplified();
    QString name = plain.left(kLongestSheetName);
    for (int number = 2; m_sheets.contains(name, Qt::CaseInsensitive); ++number)
        name = QStringLiteral("%1 (%2)").arg(plain.left(kLongestSheetName - 6), QString::number(number));
    m_sheets << name;
    m_row = 0;

    m_zip.begin(QStringLiteral("xl/worksheets/sheet%1.xml").arg(m_sheets.size()));
    m_xml.append(kProlog).append("<worksheet ").append(kMain).append(R"(><sheetViews><sheetView workbookViewId="0">)");
    m_xml += frozen ? R"(<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>)" : "";
    m_xml += "</sheetView></sheetViews><cols>";
    for (std::size_t column = 0; column < widths.size(); ++column)
        m_xml += QStringLiteral(R"(<col min="%1" max="%1" width="%2" customWidth="1"/>)")
                     .arg(column + 1)
                     .arg(widths[column])
                     .toStdString();
    m_xml += "</cols><sheetData>";
}

void XlsxWriter::endSheet()
{
    if (!m_sheets.isEmpty())
        m_zip.write(std::exchange(m_xml, {}) + "</sheetData></worksheet>");
}

void XlsxWriter::addRow(std::span<const Value> row, int textStyle, std::string_view currency)
{
    const std::string number = std::to_string(++m_row);
    m_xml.append("<row r=\"").append(number).append("\">");
    for (std::size_t column = 0; column < row.size(); ++column) {
        const auto open = [&](int style) {
            m_xml.append("<c r=\"")
                .append(columnName(column))
                .append(number)
                .append("\" s=\"")
                .append(std::to_string(style));
        };
        const auto addText = [&](std::string_view text) {
            open(textStyle);
            m_xml += R"(" t="inlineStr"><is><t xml:space="preserve">)";
            appendEscaped(m_xml, text);
            m_xml += "</t></is></c>";
        };
        const auto addNumber = [&](const std::string &digits, int decimals) {
            open(kNumber + decimals);
            m_xml.append("\"><v>").append(digits).append("</v></c>");
        };
        const auto *money = std::get_if<Money>(&row[column]);
        if (const auto *text = std::get_if<std::string>(&row[column]); text != nullptr && !text->empty())
            addText(*text);
        else if (const auto *count = std::get_if<std::int64_t>(&row[column]))
            addNumber(std::to_string(*count), 0);
        else if (money != nullptr && money->currency.code() == currency && magnitude(money->minor) < kExactBelow)
            addNumber(money->toString(), money->currency.decimals());
        else if (money != nullptr)
            addText(std::string(money->currency.code()) + ' ' + money->toString());
    }
    m_xml += "</row>";
    if (m_xml.size() >= kBufferBytes) {
        m_zip.write(m_xml);
        m_xml.clear();
    }
}

void XlsxWriter::addTitles(const TableHead &head)
{
    Values titles;
    for (const TableColumn &column : head.columns)
        titles.emplace_back(column.title.toStdString());
    addRow(titles, kTitle);
}

// The totals go on the cover sheet. Under their rows, they would be sorted, filtered and summed with them.
void XlsxWriter::addCover(const Cover &cover)
{
    const auto addTexts = [this](const QString &first, const QString &second, int style) {
        addRow(Values{first.toStdString(), second.toStdString()}, style);
    };
    beginSheet(tr("About"), {30, 90, 10, 20}, false);
    addTexts(cover.title, {}, kTitle);
    if (!cover.company.isEmpty())
        addTexts({}, cover.company, kWrapped);
    if (!cover.verdict.isEmpty())
        addTexts({}, cover.verdict, kWrapped);
    for (const Cover::Fact &fact : cover.facts)
        addTexts(fact.name, fact.text, kWrapped);
    for (const TableSummary &table : cover.tables) {
        ++m_row;
        addTexts(table.head.title, {}, kTitle);
        addRow(Values{tr("Rows").toStdString(), table.head.note.toStdString(), {}, table.rows}, kWrapped);
        for (const Values &totals : table.subtotals)
            addTotals(table.head, totals);
        for (const Values &totals : table.totals)
            addTotals(table.head, totals);
    }
}

void XlsxWriter::addTotals(const TableHead &head, const Values &totals)
{
    const std::string currency(head.currencyOf(totals));
    QString caption = tr("Total");
    for (std::size_t column = 0; column < totals.size(); ++column) {
        const TableColumn &own = head.columns[column];
        if (totals[column] == Value())
            continue;
        if (own.kind == TableColumn::Kind::Group)
            caption = tr("Subtotal, %1").arg(toQString(std::get<std::string>(totals[column])));
        else if (own.isFigure())
            addRow(Values{caption.toStdString(), own.title.toStdString(), currency, totals[column]}, kText, currency);
    }
}

void XlsxWriter::addIndex()
{
    const auto count = static_cast<std::size_t>(m_sheets.size());
    std::string sheets;
    std::string links = relation(count + 1, "styles", "styles.xml");
    std::string types = contentType("workbook.xml", "sheet.main") + contentType("styles.xml", "styles");
    for (std::size_t id = 1; id <= count; ++id) {
        const std::string part = "worksheets/sheet" + std::to_string(id) + ".xml";
        sheets += QStringLiteral(R"(<sheet name="%1" sheetId="%2" r:id="rId%2"/>)")
                      .arg(m_sheets[static_cast<qsizetype>(id) - 1].toHtmlEscaped(), QString::number(id))
                      .toStdString();
        links += relation(id, "worksheet", part);
        types += contentType(part, "worksheet");
    }
    const std::string prolog(kProlog);
    m_zip.add(QStringLiteral("xl/workbook.xml"),
              prolog + "<workbook " + std::string(kMain) + " xmlns:r=\"" + std::string(kRelations) +
                  "\"><bookViews><workbookView/></bookViews><sheets>" + sheets + "</sheets></workbook>");
    m_zip.add(QStringLiteral("xl/styles.xml"),
              prolog + "<styleSheet " + std::string(kMain) + '>' + std::string(kStyles) + "</styleSheet>");
    m_zip.add(QStringLiteral("xl/_rels/workbook.xml.rels"), relations(links));
    m_zip.add(QStringLiteral("_rels/.rels"), relations(relation(1, "officeDocument", "xl/workbook.xml")));
    m_zip.add(
        QStringLiteral("[Content_Types].xml"),
        prolog +
            R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">)"
            R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
            R"(<Default Extension="xml" ContentType="application/xml"/>)" +
            types + "</Types>");
}

} // namespace fenhao
