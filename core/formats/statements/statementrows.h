#pragma once

#include "core/api/values/origin.h"
#include "core/base/zone.h"
#include "core/config/mappings/header.h"
#include "core/formats/statements/statementset.h"
#include "core/formats/tables/cells.h"

#include <memory>

namespace fenhao {

/// The top of a statement that is a table.
struct TableTop
{
    using Row = std::vector<std::string>;

    /// The rows above the header.
    std::vector<Row> title{};
    Row header{};
    std::int64_t headerLine = 0;
    /// These are the first rows below the header, which show how dates and amounts are spelled.
    std::vector<Row> sample{};
    char separator = ',';
    std::optional<Day> serialEpoch{};
    /// These are the names of the file and of its member or sheet.
    QString name{};
};

/// Reads a statement that is a table, a row at a time. Throws Failure.
class StatementRows
{
public:
    StatementRows(const TableTop &top, StatementSet &set);
    virtual ~StatementRows() = default;
    Q_DISABLE_COPY_MOVE(StatementRows)

    /// Takes the next row below the header. It passes over an empty one, and over the header if that comes again.
    void take(const RawRecord &record);
    /// Proves what has been read.
    virtual void finish() = 0;

protected:
    using Column = std::optional<std::size_t>;

    virtual void read() = 0;

    StatementSet &set() const { return m_set; }
    const Header &header() const { return m_header; }
    std::int64_t line() const { return m_line; }
    std::vector<std::string_view> &cells() const { return *m_cells; }
    Spelling &spelling() { return m_spelling; }
    /// Returns the current row's value, which is empty if the table has no such column.
    std::string_view cell(Column column) const
    {
        return column && *column < m_cells->size() ? bareValue((*m_cells)[*column]) : std::string_view();
    }
    /// Refuses an id whose digits a spreadsheet has rounded away.
    std::string_view id(Column column) const;
    Minor amount(Column column, Currency currency) const
    {
        return StatementSet::amountIn(cell(column), currency, m_line, m_spelling);
    }
    void readTime(std::string_view text, Movement &movement) const;
    /// Refuses a row that has fewer values than the header, or further ones that are not empty.
    void requireWidth() const;
    [[noreturn]] void refuse(const QString &cause) const { StatementSet::refuse(m_line, cause); }

private:
    StatementSet &m_set;
    TableTop::Row m_names;
    Header m_header;
    CellSplitter m_splitter;
    std::vector<std::string_view> *m_cells = nullptr;
    std::int64_t m_line = 0;
    Spelling m_spelling;
    Zone m_zone{"UTC"};
};

/// Works out how these columns' amounts and dates are spelled, where the options do not say. Throws Failure if the day
/// and the month could be either way round.
Spelling surveySpelling(const TableTop &top, std::span<const std::optional<std::size_t>> amounts,
                        std::optional<std::size_t> date, const ReadOptions &options,
                        DateOrder usualOrder = DateOrder::Auto);

/// Returns the days that a text such as a file's name or a title has, in its order.
std::vector<Day> daysNamedIn(const QString &text);

} // namespace fenhao
