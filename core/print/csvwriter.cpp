#include "core/print/csvwriter.h"

#include "core/wording/figures.h"

namespace fenhao {
namespace {

constexpr std::size_t kCsvBufferBytes = std::size_t{256} * 1024;
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// Spreadsheets run a cell that starts like a formula, even in quotes and after spaces, and some take the full-width
/// signs for the same.
bool startsLikeFormula(std::string_view text)
{
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ')));
    return std::ranges::any_of(
        std::initializer_list<std::string_view>{"=", "+", "-", "@", "\t", "\r", "\n", "＝", "＋", "－", "＠"},
        [text](std::string_view sign) { return text.starts_with(sign); });
}

} // namespace

CsvWriter::CsvWriter(WriteBytes out)
    : m_out(std::move(out))
    , m_buffer(kByteOrderMark)
{}

std::string CsvWriter::coverText(const Cover &cover, const std::string &digest)
{
    QStringList lines{cover.company, cover.title, cover.verdict};
    lines.removeAll(QString());
    lines << QString();
    for (const Cover::Fact &fact : cover.facts)
        lines << fact.name + QLatin1String(": ") + QString(fact.text).replace(u'\n', QLatin1String("\n    "));
    lines << QLatin1String("SHA-256: ") + QString::fromStdString(digest);
    for (const TableSummary &table : cover.tables) {
        lines << QString() << QStringLiteral("%1 (%2)").arg(table.head.title, Figures::count(table.rows));
        if (!table.head.note.isEmpty())
            lines << table.head.note;
    }
    return std::string(kByteOrderMark) + lines.join(u'\n').toStdString() + '\n';
}

void CsvWriter::begin(const TableHead &head)
{
    if (!std::exchange(m_head, head).columns.empty()) {
        m_buffer += "\r\n";
        addText(head.title.toStdString());
        m_buffer += "\r\n";
    }
    Values titles;
    for (const TableColumn &column : head.columns)
        titles.emplace_back(column.title.toStdString());
    add(titles);
}

void CsvWriter::add(std::span<const Value> row)
{
    const std::string_view currency = m_head.currencyOf(row);
    for (const Value &value : row) {
        if (&value != row.data())
            m_buffer += ',';
        if (const auto *text = std::get_if<std::string>(&value)) {
            addText(*text);
        } else if (const auto *count = std::get_if<std::int64_t>(&value)) {
            m_buffer += std::to_string(*count);
        } else if (const auto *money = std::get_if<Money>(&value)) {
            if (money->currency.code() != currency)
                m_buffer.append(money->currency.code()).append(" ");
            m_buffer += money->toString();
        }
    }
    m_buffer += "\r\n";
    if (m_buffer.size() >= kCsvBufferBytes) {
        m_out(m_buffer);
        m_buffer.clear();
    }
}

void CsvWriter::finish(const Cover & /*cover*/)
{
    m_out(m_buffer);
}

void CsvWriter::addText(std::string_view text)
{
    // Semicolons and tabs are quoted too, for a spreadsheet that is set to split on them.
    const bool quoted = text.find_first_of(",;\t\"\r\n") != std::string_view::npos;
    m_buffer.append(quoted ? "\"" : "").append(startsLikeFormula(text) ? "'" : "");
    for (std::size_t quote = 0; (quote = text.find('"')) != std::string_view::npos; text.remove_prefix(quote + 1))
        m_buffer.append(text.substr(0, quote)).append("\"\"");
    m_buffer.append(text).append(quoted ? "\"" : "");
}

} // namespace fenhao
