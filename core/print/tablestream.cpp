#include "core/print/tablestream.h"

#include "core/base/result.h"
#include "core/wording/figures.h"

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

    addToTotals(row, {});
    const auto group = std::ranges::find(table.head.columns, TableColumn::Kind::Group, &TableColumn::kind);
    const auto *name =
        group == table.head.columns.end()
            ? nullptr
            : std::get_if<std::string>(&row[static_cast<std::size_t>(group - table.head.columns.begin())]);
    if (name != nullptr && !name->empty())
        addToTotals(row, *name);
}

void TableStream::addToTotals(std::span<const Value> row, std::string_view group)
{
    const TableHead &head = m_cover.tables.back().head;
    const auto totalsIn = [&](std::string_view currency) -> Values & {
        const auto [totals, isNew] = m_totals.try_emplace({std::string(group), std::string(currency)}, row.size());
        for (std::size_t column = 0; isNew && column < row.size(); ++column) {
            if (head.columns[column].kind == TableColumn::Kind::Currency)
                totals->second[column] = std::string(currency);
            else if (head.columns[column].kind == TableColumn::Kind::Group && !group.empty())
                totals->second[column] = std::string(group);
        }
        return totals->second;
    };
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (head.columns[column].kind != TableColumn::Kind::Sum)
            continue;
        if (const auto *money = std::get_if<Money>(&row[column])) {
            Value &sum = totalsIn(money->currency.code())[column];
            sum = Money{money->minor + (std::holds_alternative<Money>(sum) ? std::get<Money>(sum).minor : 0),
                        money->currency};
        } else if (const auto *count = std::get_if<std::int64_t>(&row[column])) {
            Value &sum = totalsIn(head.currencyOf(row))[column];
            sum = *count + (std::holds_alternative<std::int64_t>(sum) ? std::get<std::int64_t>(sum) : 0);
        }
    }
}

void TableStream::endTable()
{
    if (m_totals.empty())
        return;
    TableSummary &table = m_cover.tables.back();
    for (auto &[key, totals] : std::exchange(m_totals, {}))
        (key.first.empty() ? table.totals : table.subtotals).push_back(std::move(totals));
    if (table.subtotals.size() == table.totals.size() || std::ssize(table.subtotals) >= table.rows)
        table.subtotals.clear();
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
    m_cover.facts.push_back({tr("Rows"), Figures::count(m_cover.rows()), true});
    // The first table is the one that the export is about. The others' totals are listed with them.
    m_cover.facts.push_back({tr("Totals"), describeTotals(m_cover.tables.at(0)), true});
    m_writer.finish(m_cover);
    return m_cover;
}

} // namespace fenhao
