#include "core/files/workbook.h"

#include "core/formats/rejection.h"
#include "core/formats/result.h"

#include <QDir>
#include <QFileInfo>
#include <QHash>
#include <QXmlStreamReader>

#include <charconv>

namespace fenhao {

/// One XML member of the zip, element by element. A member that is not there is empty.
class XmlMember
{
public:
    XmlMember(const QString &path, const QString &name)
        : m_zip(path)
        , m_present(m_zip.seek(name))
    {}

    bool isPresent() const { return m_present; }
    QStringView name() const { return m_xml.name(); }

    QString attribute(QStringView name) const
    {
        for (const QXmlStreamAttribute &own : m_xml.attributes()) {
            if (own.name() == name)
                return own.value().toString();
        }
        return {};
    }

    /// Moves to the next element's start, but not past the end of `within`.
    bool nextElement(QStringView within = {})
    {
        while (advance() && !(m_xml.isEndElement() && name() == within)) {
            if (m_xml.isStartElement())
                return true;
        }
        return false;
    }

    /// The values and runs of text in the current element, without formulas and phonetic guides.
    std::string text(QStringView element)
    {
        QString gathered;
        bool wanted = false;
        bool phonetic = false;
        while (advance() && !(m_xml.isEndElement() && name() == element)) {
            if (!m_xml.isCharacters()) {
                phonetic = name() == u"rPh" ? m_xml.isStartElement() : phonetic;
                wanted = m_xml.isStartElement() && !phonetic && (name() == u"v" || name() == u"t");
            } else if (wanted && gathered.size() <= static_cast<qsizetype>(kMaxRecordBytes)) {
                gathered += m_xml.text();
            }
        }
        return gathered.toStdString();
    }

private:
    bool advance()
    {
        while (m_present && m_xml.readNext() == QXmlStreamReader::Invalid) {
            std::string bytes;
            if (m_xml.error() != QXmlStreamReader::PrematureEndOfDocumentError || !m_zip.appendTo(bytes, 65'536))
                throw Failure(Workbook::tr("the workbook is damaged: %1").arg(m_xml.errorString()));
            m_xml.addData(QByteArray::fromStdString(bytes));
        }
        m_present = m_present && !m_xml.isEndDocument();
        return m_present;
    }

    Unpacker m_zip;
    bool m_present;
    QXmlStreamReader m_xml;
};

namespace {

constexpr QLatin1String kIndex("xl/workbook.xml");
constexpr int kMostColumns = 16'384;
constexpr std::int64_t kMostRows = 1'048'576;
constexpr std::size_t kShownDigits = 15;

/// Counting from 1, for a reference such as `AB12`.
int columnOf(QStringView reference)
{
    int column = 0;
    for (const QChar letter : reference.first(std::min<qsizetype>(3, reference.size())))
        column = letter.isUpper() ? column * 26 + (letter.unicode() - 'A' + 1) : column;
    return std::min(column, kMostColumns);
}

void appendCell(std::string &bytes, std::string_view value)
{
    const bool quoted = value.find_first_of(",\"") != std::string_view::npos;
    bytes.append(quoted ? "\"" : "");
    for (const char c : value) // a line end would make line and row numbers part ways
        bytes.append(c == '"' ? 2U : 1U, c == '\n' || c == '\r' ? ' ' : c);
    bytes.append(quoted ? "\"" : "");
}

} // namespace

std::string shownNumber(std::string_view stored)
{
    const std::size_t mark = std::min(stored.find_first_of("eE"), stored.size());
    if (stored.size() <= kShownDigits && mark == stored.size())
        return std::string(stored);
    const std::string sign = stored.starts_with('-') ? "-" : "";
    std::string digits(stored.substr(sign.size(), mark - sign.size()));
    const std::size_t point = std::min(digits.find('.'), digits.size());
    digits.erase(point, 1);
    const std::size_t first = digits.find_first_not_of('0');
    const auto exponent = mark == stored.size() ? 0 : parseDecimal(stored.substr(mark + 1), 0, 3);
    if (!exponent || digits.find_first_not_of("0123456789") != std::string::npos)
        return std::string(stored);
    if (first == std::string::npos)
        return "0";

    const auto wholeDigits = static_cast<int>(point) - static_cast<int>(first) + static_cast<int>(*exponent);
    digits.erase(0, first);
    if (std::cmp_greater(wholeDigits, kShownDigits)) {
        // Only a program other than a spreadsheet writes so many digits in full, and so they are the true ones.
        const bool exact = mark == stored.size() && digits.find_first_not_of('0', kShownDigits) != std::string::npos;
        return exact ? std::string(stored)
                     : sign + digits.front() + '.' + digits.substr(1, kShownDigits - 1) + "E+" +
                           std::to_string(wholeDigits - 1);
    }
    digits.resize(kShownDigits + 1, '0');
    const Minor rounded = (parseDecimal(digits, 0, kSumDigits).value_or(0) + 5) / 10;
    std::string shown = formatDecimal(rounded, static_cast<int>(kShownDigits) - wholeDigits);
    if (shown.find('.') != std::string::npos)
        shown.erase(shown.find_last_not_of('0') + 1);
    if (shown.ends_with('.'))
        shown.pop_back();
    return sign + shown;
}

bool Workbook::isOne(const QString &path)
{
    return QFileInfo(path).isFile() && Unpacker(path).seek(kIndex);
}

Workbook::Workbook(QString path)
    : m_path(std::move(path))
    , m_epoch(std::chrono::year(1899) / 12 / 30)
{
    readSheetList();
    readSharedStrings();
}

Workbook::~Workbook() = default;

void Workbook::readSheetList()
{
    QHash<QString, QString> members;
    for (XmlMember links(m_path, QStringLiteral("xl/_rels/workbook.xml.rels")); links.nextElement();)
        members[links.attribute(u"Id")] =
            QDir::cleanPath(QDir(QStringLiteral("/xl")).filePath(links.attribute(u"Target"))).mid(1);
    for (XmlMember index(m_path, kIndex); index.nextElement();) {
        if (const QString flag = index.attribute(u"date1904"); flag == u"1" || flag == u"true")
            m_epoch = Day(std::chrono::year(1904) / 1 / 1);
        if (index.name() == u"sheet" && !index.attribute(u"state").contains(u"hidden", Qt::CaseInsensitive))
            m_sheets.emplace_back(index.attribute(u"name"), members.value(index.attribute(u"id")));
    }
}

void Workbook::readSharedStrings()
{
    for (XmlMember strings(m_path, QStringLiteral("xl/sharedStrings.xml")); strings.nextElement();) {
        if (strings.name() == u"si")
            m_stringEnds.push_back(m_strings.append(strings.text(u"si")).size());
    }
}

std::optional<QString> Workbook::next()
{
    if (m_nextSheet == m_sheets.size())
        return std::nullopt;
    const auto &[name, member] = m_sheets[m_nextSheet++];
    m_sheet = std::make_unique<XmlMember>(m_path, member);
    if (!m_sheet->isPresent())
        throw Failure(tr("the workbook is damaged: sheet “%1” is missing").arg(name));
    m_rows = m_width = 0;
    return name;
}

bool Workbook::appendTo(std::string &bytes, std::size_t wanted)
{
    const std::size_t start = bytes.size();
    while (bytes.size() - start < wanted && m_sheet->nextElement()) {
        if (m_sheet->name() == u"row")
            appendRow(bytes);
    }
    return bytes.size() > start;
}

void Workbook::appendRow(std::string &bytes)
{
    const std::int64_t number = std::min<std::int64_t>(m_sheet->attribute(u"r").toLongLong(), kMostRows);
    for (++m_rows; m_rows < number; ++m_rows)
        bytes += '\n';
    const std::size_t start = bytes.size();
    int column = 0;
    const auto moveTo = [&](int next) {
        bytes.append(static_cast<std::size_t>(next - std::max(column, 1)), ',');
        column = next;
    };
    while (m_sheet->nextElement(u"row")) {
        if (m_sheet->name() != u"c")
            continue;
        moveTo(std::max(column + 1, columnOf(m_sheet->attribute(u"r"))));
        appendCell(bytes, readCell());
        if (bytes.size() - start > 2 * kMaxRecordBytes)
            throw Failure(tr("row %1 is longer than 1 MiB").arg(m_rows));
    }
    // A workbook leaves out the empty cells at a row's end.
    m_width = std::max(m_width, column);
    if (column > 0)
        moveTo(m_width);
    bytes += '\n';
}

std::string Workbook::readCell()
{
    const QString type = m_sheet->attribute(u"t");
    std::string value = m_sheet->text(u"c");
    if (type.isEmpty() || type == u"n")
        return shownNumber(value);
    if (type != u"s" || value.empty())
        return value;
    std::size_t index = m_stringEnds.size();
    std::from_chars(value.data(), value.data() + value.size(), index);
    if (index >= m_stringEnds.size() - 1)
        throw Failure(tr("the workbook is damaged: row %1 refers to text that is not there").arg(m_rows));
    return m_strings.substr(m_stringEnds[index], m_stringEnds[index + 1] - m_stringEnds[index]);
}

} // namespace fenhao
