#pragma once

#include "core/base/zone.h"
#include "core/files/tablefile.h"

#include <functional>
#include <set>

namespace fenhao {

/// One way to read a column as money.
struct MoneyReading
{
    std::size_t column = 0;
    bool minorUnits = false;
    DecimalMark mark = DecimalMark::Point;
};

/// One way to read a column as a time, with the column of its date if that is apart.
struct TimeReading
{
    std::size_t column = 0;
    std::optional<std::size_t> date{};
    DateOrder order = DateOrder::Auto;
};

/// A table's cells, read as ids, words, money or times in the way that a mapping would read them.
class ExportTable
{
public:
    explicit ExportTable(FileTable table);

    const FileTable &file() const { return m_file; }
    std::size_t rows() const { return m_cells.size(); }
    const std::string &header(std::size_t column) const { return m_file.sample.header[column]; }
    /// Returns the columns that a mapping can name, which leaves out those with no name or with another's.
    const std::vector<std::size_t> &columns() const { return m_columns; }

    /// Returns the value without guards, or an empty string for a placeholder.
    const std::string &text(std::size_t row, std::size_t column) const { return m_cells[row][column]; }
    std::string id(std::size_t row, std::size_t column) const;
    std::string word(std::size_t row, std::size_t column) const { return asciiLower(text(row, column)); }
    std::optional<Minor> money(std::size_t row, const MoneyReading &reading, Currency currency) const;
    std::optional<Instant> time(std::size_t row, const TimeReading &reading, const Zone &zone) const;

    /// Returns the column's distinct words, or none if it has too many to be a column of words.
    const std::set<std::string> &words(std::size_t column) const { return m_words[column]; }
    bool isBlank(std::size_t column) const { return m_firstValues[column].empty(); }
    /// moneyReadings() and timeReadings() return the ways in which most of the column's values can be read.
    std::vector<MoneyReading> moneyReadings(std::size_t column, Currency currency) const;
    std::vector<TimeReading> timeReadings(std::size_t column) const;
    /// Returns the order of day and month that the column's own dates show.
    std::optional<DateOrder> evidentDateOrder(const TimeReading &reading) const;

    /// Returns the first rows, and a row for each word that comes later.
    TableSample excerpt() const;

private:
    bool mostRead(std::size_t column, const std::function<bool(std::size_t row)> &reads) const;

    FileTable m_file;
    std::vector<std::vector<std::string>> m_cells;
    std::vector<std::size_t> m_columns;
    std::vector<std::set<std::string>> m_words;
    /// For each column, the first rows in which it has a value.
    std::vector<std::vector<std::size_t>> m_firstValues;
};

} // namespace fenhao
