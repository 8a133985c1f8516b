#include "core/suggestion/exporttable.h"

#include "core/config/mappings/header.h"
#include "core/formats/tables/cellvalues.h"

#include <QRegularExpression>

namespace fenhao {

namespace {

constexpr std::size_t kValuesTried = 100;

std::string plainValue(std::string_view cell)
{
    std::string storage;
    cell.remove_prefix(cell.starts_with(kDitto) ? kDitto.size() : 0);
    cell = trimmed(bareValue(visibleText(cell, storage)));
    return isPlaceholder(cell) ? std::string() : std::string(cell);
}

} // namespace

ExportTable::ExportTable(FileTable table)
    : m_file(std::move(table))
    , m_words(m_file.sample.header.size())
    , m_firstValues(m_words.size())
{
    for (const std::vector<std::string> &row : m_file.sample.rows)
        std::ranges::transform(row, std::back_inserter(m_cells.emplace_back()), plainValue);
    std::map<std::string, int> namesakes;
    for (const std::string &name : m_file.sample.header)
        ++namesakes[columnKey(name)];
    for (std::size_t column = 0; column < m_words.size(); ++column) {
        if (const std::string key = columnKey(header(column)); !key.empty() && namesakes[key] == 1)
            m_columns.push_back(column);
        for (std::size_t row = 0; row < rows(); ++row) {
            if (text(row, column).empty())
                continue;
            if (m_firstValues[column].size() < kValuesTried)
                m_firstValues[column].push_back(row);
            if (m_words[column].size() <= TableSample::kMostWords)
                m_words[column].insert(word(row, column));
        }
        if (m_words[column].size() > TableSample::kMostWords)
            m_words[column].clear();
    }
}

std::string ExportTable::id(std::size_t row, std::size_t column) const
{
    std::string storage;
    return std::string(unformattedId(text(row, column), DecimalMark::Point, storage).value_or(""));
}

std::optional<Minor> ExportTable::money(std::size_t row, const MoneyReading &reading, Currency currency) const
{
    // A merged amount belongs to its first row only.
    if (text(row, reading.column).empty() || m_file.sample.rows[row][reading.column].starts_with(kDitto))
        return std::nullopt;
    const auto minor = parseSpelledAmount(text(row, reading.column), currency,
                                          {.decimalMark = reading.mark, .minorUnits = reading.minorUnits});
    return minor ? std::optional(*minor) : std::nullopt;
}

std::optional<Instant> ExportTable::time(std::size_t row, const TimeReading &reading, const Zone &zone) const
{
    const Spelling spelling{.dateOrder = reading.order, .serialEpoch = m_file.serialEpoch};
    const std::string &own = text(row, reading.column);
    if (own.empty() || (!reading.date && isZeroDate(own)))
        return std::nullopt;
    const auto time =
        parseSpelledTime(reading.date ? joinDateAndTime(text(row, *reading.date), own, spelling) : own, zone, spelling);
    // In a workbook, an amount can pass for a count of days, but not for one in this century.
    constexpr Day kEarliest(std::chrono::year(2000) / 1 / 1);
    return time && zone.dayOf(*time) >= kEarliest ? std::optional(*time) : std::nullopt;
}

bool ExportTable::mostRead(std::size_t column, const std::function<bool(std::size_t)> &reads) const
{
    const std::vector<std::size_t> &tried = m_firstValues[column];
    return 2 * std::ranges::count_if(tried, reads) > std::ssize(tried);
}

std::vector<MoneyReading> ExportTable::moneyReadings(std::size_t column, Currency currency) const
{
    const bool hasComma = std::ranges::any_of(
        m_firstValues[column], [&](std::size_t row) { return text(row, column).find(',') != std::string::npos; });
    std::vector<MoneyReading> readings{{column, false}, {column, true}};
    if (hasComma)
        readings.push_back({column, false, DecimalMark::Comma});
    std::erase_if(readings, [&](const MoneyReading &reading) {
        return !mostRead(column, [&](std::size_t row) { return money(row, reading, currency).has_value(); });
    });
    return readings;
}

std::vector<TimeReading> ExportTable::timeReadings(std::size_t column) const
{
    static const QRegularExpression timeOfDay(QStringLiteral(R"(^(1899-12-3\d )?\d\d?:\d\d|^0\.\d{4})"));
    const Zone zone("UTC");
    std::vector<std::optional<std::size_t>> dates{std::nullopt};
    if (mostRead(column, [&](std::size_t row) { return timeOfDay.match(toQString(text(row, column))).hasMatch(); }))
        dates.assign(m_columns.begin(), m_columns.end());
    std::vector<TimeReading> readings;
    for (const std::optional<std::size_t> date : dates) {
        for (const DateOrder order : {DateOrder::DayFirst, DateOrder::MonthFirst}) {
            const TimeReading reading{column, date, order};
            const auto reads = [&](std::size_t row) { return time(row, reading, zone).has_value(); };
            if (date != column && mostRead(column, reads))
                readings.push_back(reading);
        }
    }
    return readings;
}

std::optional<DateOrder> ExportTable::evidentDateOrder(const TimeReading &reading) const
{
    SpellingSurvey survey;
    for (std::size_t row = 0; row < rows(); ++row)
        survey.addTime(text(row, reading.date.value_or(reading.column)));
    return survey.ambiguousTime() && survey.dateOrder() == DateOrder::Auto ? std::nullopt
                                                                           : std::optional(survey.dateOrder());
}

TableSample ExportTable::excerpt() const
{
    constexpr std::size_t kFirstRows = 60;
    TableSample sample{m_file.sample.header, {}};
    std::vector<std::set<std::string>> unseen = m_words;
    for (std::size_t row = 0; row < rows(); ++row) {
        std::size_t newWords = 0;
        for (std::size_t column = 0; column < unseen.size(); ++column)
            newWords += unseen[column].empty() ? 0 : unseen[column].erase(word(row, column));
        if (row < kFirstRows || newWords > 0)
            sample.rows.push_back(m_cells[row]);
    }
    return sample;
}

} // namespace fenhao
