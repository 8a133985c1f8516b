#include "core/exports/tablestream.h"

#include "core/formats/figures.h"
#include "core/formats/result.h"

namespace fenhao {
namespace {

constexpr std::int64_t kReportEvery = 1024;

} // namespace

TableStream::TableStream(TableWriter &writer, Cover cover, ProgressReport progress)
    : m_writer(writer)
    , m_cover(std::move(cover))
    , m_progress(std::move(progress))
{}

void TableStream::begin(TableHead head, std::int64_t expectedRows)
{
    endTable();
    m_expectedRows = expectedRows;
    m_cover.tables.push_back({std::move(head)});
    m_writer.begin(m_cover.tables.back().head);
}

void TableStream::add(std::span<const Value> row)
{
    TableSummary &table = m_cover.tables.back();
    if (row.size() != table.head.columns.size())
        throw std::logic_error("a row does not fit its table");
    if (m_progress && table.rows % kReportEvery == 0)
        m_progress(table.rows, std::max(m_expectedRows, table.rows + kReportEvery));
    ++table.rows;
    m_writer.add(row);

    for (std::size_t column = 0; column < row.size(); ++column) {
        if (table.head.columns[column].kind != TableColumn::Kind::Sum)
            continue;
        if (const auto *money = std::get_if<Money>(&row[column])) {
            Value &sum = totalsIn(money->currency.code())[column];
            sum = Money{money->minor + (std::holds_alternative<Money>(sum) ? std::get<Money>(sum).minor : 0),
                        money->currency};
        } else if (const auto *count = std::get_if<std::int64_t>(&row[column])) {
            Value &sum = totalsIn(table.head.currencyOf(row))[column];
            sum = *count + (std::holds_alternative<std::int64_t>(sum) ? std::get<std::int64_t>(sum) : 0);
        }
    }
}

Values &TableStream::totalsIn(std::string_view currency)
{
    if (const auto found = m_totals.find(currency); found != m_totals.end())
        return found->second;
    Values totals;
    for (const TableColumn &column : m_cover.tables.back().head.columns)
        totals.push_back(column.kind == TableColumn::Kind::Currency ? Value(std::string(currency)) : Value());
    return m_totals.emplace(currency, std::move(totals)).first->second;
}

void TableStream::endTable()
{
    for (auto &[currency, totals] : std::exchange(m_totals, {}))
        m_cover.tables.back().totals.push_back(std::move(totals));
}

QString TableStream::describeTotals(const TableSummary &table)
{
    QStringList lines;
    for (const Values &totals : table.totals) {
        QStringList parts;
        for (std::size_t column = 0; column < totals.size(); ++column) {
            const QString &title = table.head.columns[column].title;
            if (const auto *money = std::get_if<Money>(&totals[column]))
                parts << tr("%1 %2", "a column and its total").arg(title, Figures::money(*money));
            else if (const auto *count = std::get_if<std::int64_t>(&totals[column]))
                parts << tr("%1 %2", "a column and its total").arg(title, Figures::count(*count));
        }
        lines << parts.join(tr("; "));
    }
    return lines.isEmpty() ? Figures::none() : lines.join(u'\n');
}

const Cover &TableStream::finish()
{
    endTable();
    m_cover.facts.push_back({tr("Rows"), Figures::count(m_cover.rows())});
    // The first table is the one that the export is about. The others' totals are listed with them.
    m_cover.facts.push_back({tr("Totals"), describeTotals(m_cover.tables.at(0))});
    m_writer.finish(m_cover);
    return m_cover;
}

} // namespace fenhao
