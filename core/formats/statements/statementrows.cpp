#include "core/formats/statements/statementrows.h"

#include "core/api/values/rejection.h"
#include "core/base/audience.h"
#include "core/base/result.h"
#include "core/base/text.h"
#include "core/base/timetext.h"

#include <QRegularExpression>

#include <algorithm>

namespace fenhao {

StatementRows::StatementRows(const TableTop &top, StatementSet &set)
    : m_set(set)
    , m_names(top.header)
    , m_header(top.header)
    , m_splitter(top.separator)
    , m_spelling{
          .decimalMark = DecimalMark::Point, .dateOrder = set.options().dateOrder, .serialEpoch = top.serialEpoch}
{
    while (!m_names.empty() && m_names.back().empty())
        m_names.pop_back();
}

void StatementRows::take(const RawRecord &record)
{
    m_line = record.line;
    if (record.cut)
        refuse(Rejection{Flaw::TooLong}.describe());
    m_cells = &m_splitter.split(record.bytes);
    const bool isHeader =
        m_cells->size() >= m_names.size() && std::equal(m_names.begin(), m_names.end(), m_cells->begin());
    if (!isHeader &&
        !std::ranges::all_of(*m_cells, [](std::string_view value) { return value.empty() || value == "\x1A"; }))
        read();
}

std::string_view StatementRows::id(Column column) const
{
    const std::string_view text = cell(column);
    if (text.size() > 4 && text[1] == '.' && text.find("E+") != std::string_view::npos)
        refuse(Rejection{Flaw::IdDestroyed, Field::ChannelTxnId, excerptOf(text)}.describe());
    return text;
}

void StatementRows::readTime(std::string_view text, Movement &movement) const
{
    Instant instant;
    if (!parseTime(text, m_zone, instant)) {
        const auto spelled = parseSpelledTime(text, m_zone, m_spelling);
        if (!spelled)
            refuse(Rejection{spelled.error(), Field::Time, excerptOf(text)}.describe());
        instant = *spelled;
    }
    const LocalTime reading(instant.time_since_epoch());
    movement.day = std::chrono::floor<std::chrono::days>(reading);
    movement.timeOfDay = reading - movement.day;
}

void StatementRows::requireWidth() const
{
    const std::span<const std::string_view> values(*m_cells);
    if (values.size() < m_names.size() ||
        !std::ranges::all_of(values.subspan(m_names.size()), &std::string_view::empty))
        refuse(
            Rejection{Flaw::WrongCellCount, {}, std::to_string(values.size()) + " / " + std::to_string(m_names.size())}
                .describe());
}

Spelling surveySpelling(const TableTop &top, std::span<const std::optional<std::size_t>> amounts,
                        std::optional<std::size_t> date, const ReadOptions &options, DateOrder usualOrder)
{
    SpellingSurvey survey;
    for (const TableTop::Row &row : top.sample) {
        const auto at = [&row](std::optional<std::size_t> column) {
            return column && *column < row.size() ? bareValue(row[*column]) : std::string_view();
        };
        for (const std::optional<std::size_t> column : amounts)
            survey.addAmount(at(column));
        survey.addTime(at(date));
    }
    const DateOrder shownOrder = survey.dateOrder() != DateOrder::Auto ? survey.dateOrder() : usualOrder;
    const Spelling spelling{.decimalMark = options.decimalMark != DecimalMark::Auto ? options.decimalMark
                                                                                    : survey.decimalMark(top.separator),
                            .dateOrder = options.dateOrder != DateOrder::Auto ? options.dateOrder : shownOrder,
                            .serialEpoch = top.serialEpoch};
    if (const std::optional<std::string> time = survey.ambiguousTime(); time && spelling.dateOrder == DateOrder::Auto)
        throw Failure(
            StatementSet::tr("its dates, such as “%1”, could have the day or the month first; set the date order")
                .arg(toQString(*time)) +
            optionHint("--date-order"));
    return spelling;
}

std::vector<Day> daysNamedIn(const QString &text)
{
    static const QRegularExpression date(
        QStringLiteral(R"((?<!\d)(20\d\d)(?|[-_./年](\d\d?)[-_./月](\d\d?)|(\d\d)(\d\d))(?!\d))"));
    std::vector<Day> days;
    for (const QRegularExpressionMatch &match : date.globalMatch(text)) {
        const std::chrono::year_month_day own =
            std::chrono::year(match.captured(1).toInt()) / match.captured(2).toInt() / match.captured(3).toInt();
        if (own.ok())
            days.emplace_back(own);
    }
    return days;
}

} // namespace fenhao
