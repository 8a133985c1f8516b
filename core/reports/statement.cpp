#include "core/closing/days.h"
#include "core/engine/summary.h"
#include "core/formats/figures.h"
#include "core/formats/timetext.h"
#include "core/reports/writers.h"
#include "core/store/workspace.h"
#include "core/wording/daystory.h"
#include "core/wording/terms.h"

#include <QFileInfo>

namespace fenhao {
namespace {

constexpr auto kSum = TableColumn::Kind::Sum;
constexpr std::size_t kMostBars = 14;

/// A bridge's differences that have been through the rechecks, and what is not yet one.
struct Steps
{
    explicit Steps(const Bridge &bridge)
        : waiting(bridge.stages[Stage::Waiting].delta() + bridge.stages[Stage::Rechecking].delta())
        , ignored(bridge.stages[Stage::Settled].delta())
    {
        differences += bridge.stages[Stage::Suspected];
        differences += bridge.stages[Stage::Resolved];
    }

    Minor waiting;
    Minor ignored;
    Tally differences;
};

class StatementReport
{
    Q_DECLARE_TR_FUNCTIONS(StatementReport)

public:
    explicit StatementReport(const Reporting &report)
        : m_report(report)
        , m_out(report.out())
        , m_days(readDays(report.workspace(), report.range().scope(), false, {.after = std::numeric_limits<int>::max()},
                          report.now())
                     .rows)
    {
        std::erase_if(m_days, [&report](const DayRow &day) { return !report.range().has(day.key.channel); });
    }

    void write()
    {
        writeBridges();
        writeTotals();
        writeComparisons();
        writeFees();
        writeFindings();
        writeFiles();
        writeCloses();
        addCharts();
        m_out.cover().verdict = verdict();
        m_out.cover().toBeSigned = true;
    }

private:
    void begin(const QString &title, const QString &note, std::vector<TableColumn> columns)
    {
        columns.insert(columns.begin(), {{tr("Day")}, columnOf(Field::Channel)});
        m_out.begin({title, note, std::move(columns)});
    }

    void add(const DayRow &day, Values values)
    {
        values.insert(values.begin(), {cell::of(day.key.day), day.key.channel});
        m_out.add(values);
    }

    void writeBridges()
    {
        begin(
            tr("From our total to the channel’s"),
            tr("Net of refunds, from every record. Long: the channel shows more than our books. Short: it shows "
               "less. Both include what a person has resolved. What is waiting or being rechecked is not yet decided."),
            {columnOf(Field::Currency),
             {Terms::of(Side::Business), kSum},
             {tr("Not yet decided"), kSum},
             {tr("Long"), kSum},
             {tr("Short"), kSum},
             {tr("In ignored fields"), kSum},
             {tr("Channel’s total"), kSum},
             {tr("Unexplained"), kSum},
             {tr("Agreeing"), kSum},
             {tr("Differing"), kSum}});
        for (const DayRow &day : m_days) {
            for (const Bridge &own : summarize(day.books).bridges) {
                const Steps steps(own);
                std::int64_t agreeing = 0;
                for (const auto &[key, tally] : day.books.tallies)
                    agreeing += key.account.currency == own.currency && agrees(key.verdict) ? tally.keys : 0;
                add(day, {cell::of(own.currency), own.money(own.totals[Side::Business]), own.money(steps.waiting),
                          own.money(steps.differences.longSum), own.money(steps.differences.shortSum),
                          own.money(steps.ignored), own.money(own.totals[Side::Channel]), own.money(own.unexplained()),
                          agreeing, steps.differences.keys});
                m_unexplained = m_unexplained || own.unexplained() != 0;
            }
        }
    }

    void writeTotals()
    {
        for (const Side side : allOf<Side>()) {
            begin(side == Side::Business ? tr("In our books") : tr("At the channel"), {},
                  {columnOf(Field::Currency),
                   {tr("Payments"), kSum},
                   {tr("Sum of payments"), kSum},
                   {tr("Refunds"), kSum},
                   {tr("Sum of refunds"), kSum},
                   {tr("Net of refunds"), kSum},
                   {tr("Fees stated"), kSum}});
            for (const DayRow &day : m_days) {
                for (const auto &[account, sides] : day.books.totals) {
                    const SideFigures &own = sides[side];
                    const Currency currency = account.currency;
                    if (sides != PerSide<SideFigures>())
                        add(day,
                            {cell::of(currency), own.payments, Money{own.paymentSum, currency}, own.refunds,
                             Money{own.refundSum, currency}, Money{own.total(), currency}, Money{own.fees, currency}});
                }
            }
        }
    }

    void writeComparisons()
    {
        begin(tr("From our total to the bill’s"),
              tr("The last T+1 comparison of each day, from the bill and our export alone. Our feed stands in where "
                 "there is no export."),
              {columnOf(Field::Currency),
               {Terms::of(Side::Business), kSum},
               {tr("Long"), kSum},
               {tr("Short"), kSum},
               {DayStory::of(Cause::CarriedOver), kSum},
               {tr("Across days"), kSum},
               {tr("In ignored fields"), kSum},
               {tr("The bill"), kSum},
               {tr("Unexplained"), kSum},
               {tr("Fees above the rate"), kSum}});
        for (const DayRow &day : m_days) {
            for (const auto &[currency, own] :
                 day.versions.empty() ? DayFigures().bridges : day.versions.back().figures.bridges) {
                Values row{cell::of(currency)};
                for (const Minor sum :
                     {own.sides[Side::Business].total(), own.longSum, own.shortSum, own.carried, own.acrossDays,
                      own.ignored, own.sides[Side::Channel].total(), own.unexplained(), own.overcharged})
                    row.emplace_back(Money{sum, currency});
                add(day, std::move(row));
                m_unexplained = m_unexplained || own.unexplained() != 0;
            }
        }
    }

    void writeFees()
    {
        begin(tr("Fees forgiven"), tr("Fee differences within the tolerance, in both directions."),
              {columnOf(Field::Currency),
               {tr("Payments and refunds"), kSum},
               {tr("The channel kept more"), kSum},
               {tr("The channel kept less"), kSum},
               {tr("Net"), kSum}});
        for (const DayRow &day : m_days) {
            for (const Bridge &own : summarize(day.books).bridges) {
                if (const Tally &fees = own.explained; fees.keys > 0)
                    add(day, {cell::of(own.currency), fees.keys, own.money(fees.feeOver), own.money(fees.feeUnder),
                              own.money(fees.feeOver + fees.feeUnder)});
            }
        }
    }

    void writeFindings()
    {
        begin(tr("Open findings"), tr("Losses on payments that match. They are in none of the figures above."),
              {{tr("Finding")}, columnOf(Field::Currency), {tr("Cases"), kSum}, {tr("At risk"), kSum}});
        for (const DayRow &day : m_days) {
            const Scope scope{day.key.channel, day.key.day, day.key.day};
            for (const CaseSum &sum :
                 m_report.workspace().cases().sums({.scope = scope, .states = {CaseState::Open}, .kinds = kFindings}))
                add(day, {cell::of(Terms::of(sum.kind)), cell::of(sum.atRisk.currency), sum.cases, sum.atRisk});
        }
    }

    void writeFiles()
    {
        begin(tr("Bills and exports"), {},
              {columnOf(Field::Side),
               {tr("File"), TableColumn::Kind::Prose},
               {tr("What it is"), TableColumn::Kind::Prose},
               {tr("SHA-256"), TableColumn::Kind::Id}});
        for (const DayRow &day : m_days) {
            for (const Side side : {Side::Channel, Side::Business}) {
                for (const ImportRow &file : day.files[side])
                    add(day, {cell::of(Terms::of(side)), cell::of(QFileInfo(file.path).fileName()),
                              cell::of(DayStory::of(file)), file.sha256});
            }
        }
    }

    void writeCloses()
    {
        begin(tr("Closes"),
              tr("Keep the seal elsewhere. Checking it later shows that nothing up to the close has been rewritten."),
              {{tr("State")},
               {tr("Closed by")},
               {tr("Closed at")},
               {tr("Open cases"), kSum},
               {tr("Post-close entries"), kSum},
               {tr("Seal"), TableColumn::Kind::Id}});
        for (const DayRow &day : m_days) {
            const std::optional<Seal> seal = day.seal();
            add(day, {cell::of(DayStory::of(day.state)), day.closing ? cell::of(day.closing->act.actor) : Value(),
                      day.closing ? m_report.time(day.closing->act.at) : Value(), day.openCases, day.postCloseEntries,
                      seal ? seal->toText() : Value()});
        }
    }

    void addCharts()
    {
        std::set<Day> dates;
        for (const DayRow &day : m_days)
            dates.insert(day.key.day);
        const bool byDay = dates.size() > 1 && dates.size() <= kMostBars;
        std::map<Currency, std::map<std::string, Bridge>> sums;
        for (const DayRow &day : m_days) {
            for (const Bridge &bridge : summarize(day.books).bridges)
                sums[bridge.currency][byDay ? formatDay(day.key.day) : day.key.channel] += bridge;
        }
        for (const auto &[currency, groups] : sums) {
            Chart totals{tr("Net of refunds"), {Terms::of(Side::Business), Terms::of(Side::Channel)}, {}};
            Chart gaps{tr("Differences, gross"), {tr("Long: the channel shows more"), tr("Short: it shows less")}, {}};
            for (const auto &[label, bridge] : groups) {
                const Tally differences = Steps(bridge).differences;
                totals.groups.push_back(
                    {toQString(label),
                     {{{bridge.totals[Side::Business], currency}, {bridge.totals[Side::Channel], currency}}}});
                gaps.groups.push_back(
                    {toQString(label), {{{differences.longSum, currency}, {differences.shortSum, currency}}}});
            }
            if (groups.size() <= kMostBars)
                m_out.cover().charts.insert(m_out.cover().charts.end(), {totals, gaps});
        }
    }

    QString verdict() const
    {
        if (m_days.empty())
            return tr("There is no data in this range.");
        std::int64_t cases = 0;
        for (const DayRow &day : m_days)
            cases += day.openCases;
        const auto open = std::ranges::count_if(m_days, [](const DayRow &day) { return !day.closing; });
        const std::int64_t quarantined = m_report.workspace().quarantine().count({.states = {QuarantineState::Open}});
        return Terms::sentences(
            {m_unexplained ? tr("An amount is unexplained. Verify the workspace.") : tr("Nothing is unexplained."),
             tr("Open cases: %1.").arg(Figures::count(cases)),
             quarantined > 0 ? tr("Records in quarantine, from any day: %1.").arg(Figures::count(quarantined))
                             : QString(),
             open == 0 ? tr("Every day is closed.")
                       : tr("Provisional: %1 of %2 channel days are not closed.").arg(open).arg(m_days.size())});
    }

    const Reporting &m_report;
    TableStream &m_out;
    std::vector<DayRow> m_days;
    bool m_unexplained = false;
};

} // namespace

void writeStatement(const Reporting &report)
{
    StatementReport(report).write();
}

} // namespace fenhao
