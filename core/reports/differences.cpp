#include "core/queries/summary.h"
#include "core/reports/reports.h"
#include "core/reports/writers.h"
#include "core/store/workspace.h"
#include "core/wording/figures.h"
#include "core/wording/reportterms.h"
#include "core/wording/terms.h"

namespace fenhao {
namespace {

class DifferenceReport
{
    Q_DECLARE_TR_FUNCTIONS(DifferenceReport)

public:
    explicit DifferenceReport(const Reporting &report)
        : m_report(report)
        , m_workspace(report.workspace())
    {}

    void write()
    {
        using enum TableColumn::Kind;
        const Scope scope = m_report.range().scope();
        const Summary summary = summarize(m_workspace.totalsTable().read(scope));
        m_report.out().begin({ReportTerms::titleOf(ReportKind::Differences),
                              tr("A delta is the channel’s money less ours: above zero is long, below is short. What "
                                 "is waiting or being rechecked is no difference yet. "
                                 "A finding has no delta, as its sides match. Where the sides’ currencies differ there "
                                 "is a row for each."),
                              {columnOf(Field::Time),
                               columnOf(Field::Channel),
                               columnOf(Field::PaymentNo),
                               columnOf(Field::RefundNo),
                               columnOf(Field::OrderNo),
                               {tr("Difference"), Prose},
                               {tr("Code")},
                               {tr("Stage")},
                               {tr("Case")},
                               columnOf(Field::Currency),
                               columnOf(Field::Amount),
                               {tr("Delta"), Sum},
                               {tr("Fee delta"), Sum},
                               {tr("At risk"), Sum}}},
                             summary.keys().waiting + summary.keys().rechecking + summary.keys().differing);

        for (const Stage stage : {Stage::Suspected, Stage::Resolved})
            addKeys(stage);
        m_workspace.cases().forEach(
            {.scope = scope, .states = {CaseState::Open, CaseState::Resolved}, .kinds = kFindings},
            [this](const CaseRow &row) { addFinding(row); });
        for (const Stage stage : {Stage::Rechecking, Stage::Waiting})
            addKeys(stage);

        const bool hasData = std::ranges::any_of(
            summary.bridges, [this](const Bridge &own) { return m_report.range().has(own.channel); });
        m_report.out().cover().verdict =
            hasData ? tr("Suspected: %1. Resolved: %2. Findings: %3. Waiting or being rechecked: %4.")
                          .arg(Figures::count(m_counts[Stage::Suspected]), Figures::count(m_counts[Stage::Resolved]),
                               Figures::count(m_findings),
                               Figures::count(m_counts[Stage::Waiting] + m_counts[Stage::Rechecking]))
                    : tr("There is no data in this range.");
    }

private:
    void addKeys(Stage stage)
    {
        const Value stageName = cell::of(Terms::of(stage));
        m_workspace.keys().forEach(m_report.range().scope(), stage, [&](const KeyRow &row) {
            if (m_report.range().has(row.key.channel))
                addKey(row, stageName);
        });
    }

    void addKey(const KeyRow &row, const Value &stageName)
    {
        ++m_counts[row.stage];
        const Outcome &outcome = row.outcome;
        const bool hasCase = row.stage == Stage::Suspected || row.stage == Stage::Resolved;
        const std::optional<CaseRow> own = hasCase ? m_workspace.cases().findDifference(row.key.view()) : std::nullopt;
        Amounts deltas = outcome.gap;
        deltas.add({0, outcome.amount.currency});
        for (const Money &delta : deltas) {
            const auto inIts = [&delta](const std::optional<Money> &money) {
                return money && money->currency == delta.currency ? Value(*money) : Value();
            };
            m_report.out().add({m_report.time(row.time), row.key.channel, row.key.paymentNo, row.key.refundNo,
                                row.orderNo, cell::of(Terms::difference(outcome)), std::string(nameOf(outcome.verdict)),
                                stageName, own ? cell::ofCase(own->id) : Value(), cell::of(delta.currency),
                                inIts(outcome.amount), delta, inIts(outcome.feeDelta), inIts(outcome.atRisk)});
        }
    }

    void addFinding(const CaseRow &row)
    {
        if (!m_report.range().has(row.key.channel))
            return;
        ++m_findings;
        m_report.out().add({m_report.time(row.time),
                            row.key.channel,
                            row.isAboutKey() ? row.key.paymentNo : row.reference,
                            row.key.refundNo,
                            row.orderNo,
                            cell::of(Terms::difference(row)),
                            std::string(nameOf(row.kind)),
                            cell::of(row.state == CaseState::Open ? tr("Open finding") : tr("Resolved finding")),
                            cell::ofCase(row.id),
                            cell::of(row.atRisk.currency),
                            row.amount,
                            {},
                            {},
                            row.atRisk});
    }

    const Reporting &m_report;
    Workspace &m_workspace;
    EnumArray<Stage, std::int64_t> m_counts;
    std::int64_t m_findings = 0;
};

} // namespace

void writeDifferences(const Reporting &report)
{
    DifferenceReport(report).write();
}

} // namespace fenhao
