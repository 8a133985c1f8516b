#include "core/files/workbook.h"

#include "core/base/result.h"
#include "core/files/xmlmember.h"
#include "core/formats/tables/cellvalues.h"
#include "core/model/event.h"

#include <QDir>
#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>

#include <charconv>

namespace fenhao {
namespace {

// A row's text has a comma for each empty cell, so one value in a far column would cost 16 KiB a row.
constexpr int kMostColumns = 1024;
constexpr int kMostRows = 1'048'576;
constexpr std::size_t kMostStyles = 65'536;
constexpr std::size_t kMostMerges = 16'000'000;
// Shared strings and merged cells let a small file stand for any amount of text.
constexpr std::int64_t kTextForEachByte = 200;
constexpr std::int64_t kTextForAnyWorkbook = 64LL * 1024 * 1024;

/// Returns the column of a reference such as `AB12`, counting from 1.
int columnOf(QStringView reference)
{
    int column = 0;
    for (const QChar letter : reference.first(std::min<qsizetype>(3, reference.size())))
        column = letter.isUpper() ? column * 26 + (letter.unicode() - 'A' + 1) : column;
    return column;
}

void appendCell(std::string &bytes, std::string_view value)
{
    const bool quoted = value.find_first_of(",\"") != std::string_view::npos;
    bytes.append(quoted ? "\"" : "");
    for (const char c : value) // Line ends become spaces, so that line numbers equal row numbers.
        bytes.append(c == '"' ? 2U : 1U, c == '\n' || c == '\r' ? ' ' : c);
    bytes.append(quoted ? "\"" : "");
}

/// The members that `member` refers to, each under its id and under the last word of its type.
QHash<QString, QString> linksOf(const QString &path, const QString &member)
{
    const QDir folder(u'/' + member.left(member.lastIndexOf(u'/') + 1));
    const QString list = folder.filePath(QStringLiteral("_rels/%1.rels").arg(member.section(u'/', -1)));
    QHash<QString, QString> members;
    for (XmlMember links(path, QDir::cleanPath(list).mid(1)); links.nextElement();) {
        const QString target = QDir::cleanPath(folder.filePath(links.attribute(u"Target"))).mid(1);
        members[links.attribute(u"Id")] = members[u'/' + links.attribute(u"Type").section(u'/', -1)] = target;
    }
    return members;
}

QString indexOf(const QString &path)
{
    return linksOf(path, {}).value(QStringLiteral("/officeDocument"), QStringLiteral("xl/workbook.xml"));
}

} // namespace

bool Workbook::isOne(const QString &path)
{
    return QFileInfo(path).isFile() && Unpacker(path).seek(indexOf(path));
}

Workbook::Workbook(QString path)
    : m_path(std::move(path))
    , m_epoch(std::chrono::year(1899) / 12 / 30)
    , m_bytesLeft(kTextForAnyWorkbook + kTextForEachByte * QFileInfo(m_path).size())
{
    readIndex();
}

Workbook::~Workbook() = default;

void Workbook::readIndex()
{
    const QString member = indexOf(m_path);
    const QHash<QString, QString> links = linksOf(m_path, member);
    for (XmlMember index(m_path, member); !member.endsWith(u".bin") && index.nextElement();) {
        if (const QString flag = index.attribute(u"date1904"); flag == u"1" || flag == u"true")
            m_epoch = Day(std::chrono::year(1904) / 1 / 1);
        if (index.name() == u"sheet")
            m_sheets.push_back({index.attribute(u"name"), links.value(index.attribute(u"id")),
                                index.attribute(u"state").contains(u"hidden", Qt::CaseInsensitive)});
    }
    if (m_sheets.empty())
        throw Failure(tr("this Office file has no sheets that can be read; save it as XLSX or CSV"));
    readSharedStrings(links.value(QStringLiteral("/sharedStrings"), QStringLiteral("xl/sharedStrings.xml")));
    readStyles(links.value(QStringLiteral("/styles"), QStringLiteral("xl/styles.xml")));
}

void Workbook::readSharedStrings(const QString &member)
{
    for (XmlMember strings(m_path, member); strings.nextElement();) {
        if (strings.name() == u"si")
            m_stringEnds.push_back(m_strings.append(strings.text(u"si")).size());
    }
}

void Workbook::readStyles(const QString &member)
{
    for (XmlMember styles(m_path, member); styles.nextElement();) {
        // Conditional formats and named styles have elements of the same names, elsewhere.
        const bool areFormats = styles.name() == u"numFmts";
        if (!areFormats && styles.name() != u"cellXfs")
            continue;
        while (styles.nextElement(areFormats ? u"numFmts" : u"cellXfs")) {
            const int id = styles.attribute(u"numFmtId").toInt();
            if (areFormats && m_formats.size() < kMostStyles) {
                m_formats[id] = NumberFormat(styles.attribute(u"formatCode"));
            } else if (styles.name() == u"xf" && m_styles.size() < kMostStyles) {
                m_styles.push_back(id);
                m_formats.try_emplace(id, NumberFormat::builtIn(id));
            }
        }
    }
}

// The list of merged cells follows the rows, so it is found first by a text search, which is much quicker than parsing
// the sheet twice. A cell's text cannot match, because a `<` in text is always escaped.
void Workbook::readMerges(const QString &member)
{
    static const QRegularExpression merge(
        QStringLiteral(R"(<(?:\w+:)?mergeCell\s+ref\s*=\s*["']([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})["'])"));
    constexpr std::size_t kLongestTag = 200;
    m_merges.clear();
    m_carried.clear();
    Unpacker zip(m_path);
    std::string bytes;
    for (bool more = zip.seek(member); more && m_merges.size() < kMostMerges;) {
        more = zip.appendTo(bytes, 65'536);
        // The last tag may be unfinished, so it waits for the next piece.
        const std::size_t open = bytes.rfind('<');
        const std::size_t end =
            more && open != std::string::npos && bytes.size() - open < kLongestTag ? open : bytes.size();
        const std::string_view whole = std::string_view(bytes).substr(0, end);
        const bool hasAny = whole.find("mergeCell") != std::string_view::npos;
        for (const QRegularExpressionMatch &match : merge.globalMatch(hasAny ? toQString(whole) : QString())) {
            const Merge found{match.captured(2).toInt(), match.captured(3).toInt(), columnOf(match.captured(1))};
            if (found.lastRow > found.row && found.column <= kMostColumns)
                m_merges.push_back(found);
        }
        bytes.erase(0, end);
    }
    std::ranges::sort(m_merges, std::greater(), &Merge::row);
}

std::optional<QString> Workbook::next()
{
    if (m_nextSheet == m_sheets.size())
        return std::nullopt;
    const Sheet &sheet = m_sheets[m_nextSheet++];
    m_sheet = std::make_unique<XmlMember>(m_path, sheet.member);
    if (!m_sheet->isPresent())
        throw Failure(tr("the workbook is damaged: sheet “%1” is missing").arg(sheet.name));
    readMerges(sheet.member);
    m_rows = 0;
    m_width = 0;
    return sheet.name;
}

bool Workbook::appendTo(std::string &bytes, std::size_t wanted)
{
    const std::size_t start = bytes.size();
    while (bytes.size() - start < wanted && m_sheet->nextElement()) {
        if (m_sheet->name() == u"row")
            appendRow(bytes);
    }
    m_bytesLeft -= static_cast<std::int64_t>(bytes.size() - start);
    if (m_bytesLeft < 0)
        throw Failure(
            Unpacker::tr("it unpacks to more than %1 times its size, which no bill does").arg(kTextForEachByte));
    return bytes.size() > start;
}

void Workbook::appendRow(std::string &bytes)
{
    const auto number = static_cast<int>(std::clamp<qlonglong>(m_sheet->attribute(u"r").toLongLong(), 0, kMostRows));
    for (++m_rows; m_rows < number; ++m_rows)
        bytes += '\n';
    readCells();
    fillMergedCells();
    // A workbook leaves out the empty cells at a row's end.
    m_width = std::max(m_width, m_cells.size());
    for (std::size_t column = 0; !m_cells.empty() && column < m_width; ++column) {
        bytes.append(column > 0 ? "," : "");
        if (column < m_cells.size())
            appendCell(bytes, m_cells[column]);
    }
    bytes += '\n';
}

void Workbook::readCells()
{
    m_cells.clear();
    std::size_t size = 0;
    for (std::int64_t column = 0; m_sheet->nextElement(u"row");) {
        if (m_sheet->name() != u"c")
            continue;
        column = std::max<std::int64_t>(column + 1, columnOf(m_sheet->attribute(u"r")));
        std::string value = readCell();
        if (value.empty())
            continue;
        if (column > kMostColumns)
            throw Failure(tr("row %1 has a value in column %2, but a table has at most %3 columns")
                              .arg(m_rows)
                              .arg(column)
                              .arg(kMostColumns));
        size += value.size();
        if (size > 2 * kMaxRecordBytes)
            throw Failure(tr("row %1 is longer than 1 MiB").arg(m_rows));
        m_cells.resize(static_cast<std::size_t>(column));
        m_cells.back() = std::move(value);
    }
}

// Repeats a merged cell's value in each of its later rows, behind kDitto, so that its money is not counted twice.
void Workbook::fillMergedCells()
{
    std::erase_if(m_carried, [this](const auto &own) { return own.second.lastRow < m_rows; });
    for (const auto &[column, carried] : m_carried) {
        const auto place = static_cast<std::size_t>(column - 1);
        if (m_cells.empty() || (place < m_cells.size() && !m_cells[place].empty()))
            continue;
        m_cells.resize(std::max(m_cells.size(), place + 1));
        m_cells[place] = std::string(kDitto) + carried.value;
    }
    for (; !m_merges.empty() && m_merges.back().row <= m_rows; m_merges.pop_back()) {
        const Merge &merge = m_merges.back();
        const auto place = static_cast<std::size_t>(merge.column - 1);
        // Nothing that a mapping reads is longer than an id, and the rest need not be repeated in full.
        if (merge.row == m_rows && place < m_cells.size() && !m_cells[place].empty())
            m_carried[merge.column] = {merge.lastRow, toQString(m_cells[place]).left(kMaxIdBytes + 1).toStdString()};
    }
}

std::string Workbook::readCell()
{
    const QString type = m_sheet->attribute(u"t");
    const std::size_t style = m_sheet->attribute(u"s").toUInt();
    std::string value = m_sheet->text(u"c");
    if (type.isEmpty() || type == u"n") {
        // A formula that a program wrote has no value until a spreadsheet has calculated it.
        if (value.empty())
            return m_sheet->hadFormula() ? "#NOT_CALCULATED!" : "";
        return (style < m_styles.size() ? m_formats.at(m_styles[style]) : NumberFormat()).show(value, m_epoch);
    }
    if (type == u"e")
        return isSpreadsheetError(value) ? value : "#VALUE!";
    if (type == u"b" && !value.empty())
        return value == "0" ? "FALSE" : "TRUE";
    if (type != u"s" || value.empty())
        return value;
    std::size_t index = m_stringEnds.size();
    std::from_chars(value.data(), value.data() + value.size(), index);
    if (index >= m_stringEnds.size() - 1)
        throw Failure(tr("the workbook is damaged: row %1 refers to text that is not there").arg(m_rows));
    return m_strings.substr(m_stringEnds[index], m_stringEnds[index + 1] - m_stringEnds[index]);
}

} // namespace fenhao
