#include "tests/support/printouts.h"

#include <limits>

namespace fenhao::test {

QString textOf(const Value &value)
{
    if (const auto *text = std::get_if<std::string>(&value))
        return toQString(*text);
    if (const auto *count = std::get_if<std::int64_t>(&value))
        return QString::number(*count);
    return std::holds_alternative<Money>(value) ? toQString(std::get<Money>(value).toString()) : QString();
}

QStringList rowsOf(const Printout &printout, std::size_t table, const QStringList &columns)
{
    const std::vector<TableColumn> &all = printout.cover.tables.at(table).head.columns;
    QStringList lines;
    for (const Values &row : printout.rows.at(table)) {
        QStringList cells;
        if (columns.isEmpty())
            std::ranges::transform(row, std::back_inserter(cells), textOf);
        for (const QString &title : columns)
            cells << textOf(
                row.at(static_cast<std::size_t>(std::ranges::find(all, title, &TableColumn::title) - all.begin())));
        lines << cells.join('|');
    }
    return lines;
}

QStringList rowsOf(const Printout &printout, const QString &title, const QStringList &columns)
{
    const std::vector<TableSummary> &tables = printout.cover.tables;
    const auto table = std::ranges::find(tables, title, [](const TableSummary &own) { return own.head.title; });
    return rowsOf(printout, static_cast<std::size_t>(table - tables.begin()), columns);
}

Printout printed(SteppedWorkspace &stepped, const ReportRequest &request)
{
    PrintoutWriter writer(std::numeric_limits<std::size_t>::max());
    Reports::write(stepped.workspace(), request, stepped.act(), writer);
    return writer.printout();
}

} // namespace fenhao::test
