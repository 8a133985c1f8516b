#include "core/reports/shownlist.h"

#include "core/print/tablestream.h"
#include "core/queries/status.h"
#include "core/reports/reports.h"
#include "core/store/sqlite/runlock.h"
#include "core/store/workspace.h"
#include "core/wording/figures.h"
#include "core/wording/listcells.h"
#include "core/wording/reportterms.h"
#include "core/wording/terms.h"

namespace fenhao {

namespace {

class ShownListWriter
{
public:
    ShownListWriter(Workspace &workspace, const ShownList &list, Instant now, TableStream &out)
        : m_workspace(workspace)
        , m_list(list)
        , m_status(readStatus(workspace, list.scope, now))
        , m_out(out)
    {
        if (RunLock::holder(workspace.path()))
            m_status.runState = RunState::Running;
    }

    void operator()(const HeldRows &held)
    {
        begin(held.rows, std::ssize(held.rows));
        add(held.rows);
    }

    void operator()(const KeyList &keys)
    {
        writePages(m_workspace.keys(), keys.filter, [&](const KeyRow &row) { return m_cells.of(keys.kind, row); });
    }

    void operator()(const CaseFilter &filter) { writePages(m_workspace.cases(), filter); }
    void operator()(const QuarantineFilter &filter) { writePages(m_workspace.quarantine(), filter); }
    void operator()(const AuditFilter &filter) { writePages(m_workspace.audit(), filter); }
    void operator()(const LineFilter &filter) { writePages(m_workspace.comparisons(), filter); }

private:
    static constexpr int kRowsOfAPage = 4000;

    static const Money *moneyIn(const Values &row)
    {
        const auto found =
            std::ranges::find_if(row, [](const Value &value) { return std::holds_alternative<Money>(value); });
        return found == row.end() ? nullptr : &std::get<Money>(*found);
    }

    void writePages(auto &&table, const auto &filter)
    {
        writePages(table, filter, [this](const auto &row) { return m_cells.of(row); });
    }

    void writePages(auto &&table, const auto &filter, const auto &cellsOf)
    {
        PageRequest request{.sort = m_list.sort, .after = kRowsOfAPage};
        for (bool more = true; more; request.counted = false) {
            const auto page = table.page(filter, request);
            // A further page starts at the last row of the one before.
            std::vector<Values> rows;
            for (std::size_t row = request.anchor ? 1 : 0; row < page.rows.size(); ++row)
                std::ranges::transform(cellsOf(page.rows[row]), std::back_inserter(rows.emplace_back()),
                                       &Cell::exported);
            if (!request.anchor)
                begin(rows, page.total);
            add(rows);
            more = page.rows.size() == kRowsOfAPage;
            if (more)
                request.anchor = page.cursors.back();
        }
    }

    void begin(const std::vector<Values> &firstRows, std::int64_t total)
    {
        TableHead head{m_list.title, {}, {}};
        std::ranges::transform(m_list.columns, std::back_inserter(head.columns), &ShownList::Column::head);
        m_withCurrency = std::ranges::any_of(firstRows, moneyIn);
        if (m_withCurrency)
            head.columns.push_back({Terms::of(Field::Currency), TableColumn::Kind::Currency});
        m_out.begin(std::move(head), total);
    }

    void add(const std::vector<Values> &rows)
    {
        for (const Values &row : rows) {
            Values shown;
            for (const ShownList::Column &column : m_list.columns)
                shown.push_back(row.at(column.index));
            if (const Money *money = moneyIn(row); m_withCurrency)
                shown.push_back(money != nullptr ? Value(std::string(money->currency.code())) : Value());
            m_out.add(shown);
        }
    }

    Workspace &m_workspace;
    const ShownList &m_list;
    WorkspaceStatus m_status;
    ListCells m_cells{m_status, m_list.scope};
    TableStream &m_out;
    bool m_withCurrency = false;
};

} // namespace

Cover writeShownList(Workspace &workspace, const ShownList &list, const AuditStamp &act, TableWriter &writer,
                     const ProgressReport &progress)
{
    QStringList parts = QStringList{ReportTerms::describe(list.range)} + list.filters;
    if (const auto *keys = std::get_if<KeyList>(&list.query);
        keys != nullptr && keys->filter.stages.contains(Stage::Waiting)) {
        if (const std::int64_t unlisted = workspace.keys().countUnlisted(keys->filter.scope); unlisted > 0)
            parts << ReportTerms::tr("waiting, but not listed: %1").arg(Figures::count(unlisted));
    }
    const QString filters = parts.join(ReportTerms::tr("; "));
    TableStream out(writer, Reports::coverOf(workspace, list.title, filters, list.range, act), progress);
    std::visit(ShownListWriter(workspace, list, act.at, out), list.query);
    return out.finish();
}

Amounts sumList(Workspace &workspace, const ListQuery &query)
{
    if (const auto *keys = std::get_if<KeyList>(&query))
        return workspace.keys().sum(*keys);
    if (const auto *lines = std::get_if<LineFilter>(&query))
        return workspace.comparisons().sum(*lines);
    Amounts atRisk;
    if (const auto *cases = std::get_if<CaseFilter>(&query)) {
        for (const CaseSum &sum : workspace.cases().sums(*cases))
            atRisk.add(sum.atRisk);
    }
    return atRisk;
}

} // namespace fenhao
