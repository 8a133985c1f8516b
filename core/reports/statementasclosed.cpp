#include "core/base/timetext.h"
#include "core/queries/summary.h"
#include "core/reports/statementdays.h"
#include "core/wording/daystory.h"
#include "core/wording/terms.h"

namespace fenhao {
namespace {

class AsClosedPart
{
    Q_DECLARE_TR_FUNCTIONS(StatementReport)

public:
    AsClosedPart(const Reporting &report, const StatementDays &days)
        : m_report(report)
        , m_days(days)
    {}

    void write()
    {
        writeBridges();
        m_days.writeCases(tr("Cases at the close"), &StatementDay::casesAtClose);
        writeSides();
        writeCloses();
        writeMissing();
        addCharts();
    }

private:
    static constexpr auto kSum = TableColumn::Kind::Sum;

    void writeBridges()
    {
        m_days.begin(
            {tr("From our total to the bill’s"),
             tr("Net of refunds, as each day was closed or else last compared. Long: the bill shows more than our "
                "books. Short: it shows less. That the totals tie proves only that every difference is listed."),
             {columnOf(Field::Currency),
              {Terms::of(Side::Business), kSum},
              {tr("Long"), kSum},
              {tr("Short"), kSum},
              {DayStory::of(Cause::CarriedOver), kSum},
              {tr("Across days"), kSum},
              {tr("In ignored fields"), kSum},
              {tr("The bill"), kSum},
              {tr("Totals off by"), kSum}}});
        for (const StatementDay &day : m_days.all()) {
            for (const auto &[currency, own] : day.bridges()) {
                Values row{cell::of(currency)};
                for (const Minor sum :
                     {own.sides[Side::Business].total(), own.longSum, own.shortSum, own.carried, own.acrossDays,
                      own.ignored, own.sides[Side::Channel].total(), own.unexplained()})
                    row.emplace_back(Money{sum, currency});
                m_days.add(day, std::move(row));
            }
        }
    }

    void writeSides()
    {
        const auto hasRate = [](const StatementDay &day) { return day.rules.bill.feeRate.has_value(); };
        const bool anyRate = std::ranges::any_of(m_days.all(), hasRate);
        m_days.beginSide(tr("The bill’s own figures"), {},
                         std::vector<TableColumn>(anyRate ? 1 : 0, {tr("Fees above the rate"), kSum}));
        for (const StatementDay &day : m_days.all()) {
            for (const auto &[currency, own] : day.bridges())
                m_days.addSide(
                    day, currency, own.sides[Side::Channel],
                    Values(anyRate ? 1 : 0, hasRate(day) ? Value(Money{own.overcharged, currency}) : Value()));
        }
        m_days.beginSide(tr("Our books, as compared"), tr("From our export, or from our feed where there is none."));
        for (const StatementDay &day : m_days.all()) {
            for (const auto &[currency, own] : day.bridges())
                m_days.addSide(day, currency, own.sides[Side::Business]);
        }
    }

    void writeCloses()
    {
        m_days.begin({tr("Closes"),
                      {},
                      {{tr("State")},
                       {tr("Closed by")},
                       {tr("Approved by")},
                       {tr("Closed at")},
                       {tr("Rules’ version"), TableColumn::Kind::Figure},
                       {tr("Note"), TableColumn::Kind::Prose}}});
        for (const StatementDay &day : m_days.all()) {
            const AuditEntry close = day.row.close() != nullptr ? *day.row.close() : AuditEntry();
            if (!day.isMissing())
                m_days.add(day,
                           {cell::of(DayStory::of(day.row.state)), cell::of(close.act.actor),
                            cell::of(close.text("checker")), day.row.closing ? m_report.time(close.act.at) : Value(),
                            day.configVersion, cell::of(close.text("note"))});
        }
    }

    void writeMissing()
    {
        std::map<std::string, std::vector<std::pair<Day, Day>>> runs;
        for (const StatementDay &day : m_days.all()) {
            if (!day.isMissing())
                continue;
            std::vector<std::pair<Day, Day>> &own = runs[day.row.key.channel];
            if (own.empty() || own.back().second + std::chrono::days(1) != day.row.key.day)
                own.emplace_back(day.row.key.day, day.row.key.day);
            own.back().second = day.row.key.day;
        }
        m_report.out().begin(
            {.title = tr("Missing days"),
             .note = tr("They have neither a record nor a bill. A channel’s days are due up to today, or until it is "
                        "retired."),
             .columns = {{tr("First day")}, {tr("Last day")}, columnOf(Field::Channel), {tr("Days"), kSum}},
             .optional = true});
        for (const auto &[channel, own] : runs) {
            for (const auto &[first, last] : own)
                m_report.out().add(
                    {cell::of(first), cell::of(last), channel, std::int64_t{(last - first).count() + 1}});
        }
    }

    /// A day that has not been compared shows what its records come to so far.
    static std::map<Currency, DayBridge> figuresToChart(const StatementDay &day)
    {
        std::map<Currency, DayBridge> bridges = day.bridges();
        for (const Bridge &live : day.row.versions.empty() ? summarize(day.row.books).bridges : std::vector<Bridge>()) {
            DayBridge &own = bridges[live.currency];
            for (const Side side : allOf<Side>())
                own.sides[side].paymentSum = live.totals[side];
            own.longSum = live.differences().longSum;
            own.shortSum = live.differences().shortSum;
        }
        return bridges;
    }

    void addCharts()
    {
        constexpr std::size_t kMostBars = 14;
        std::set<Day> dates;
        for (const StatementDay &day : m_days.all()) {
            if (!day.isMissing())
                dates.insert(day.row.key.day);
        }
        const bool byDay = dates.size() > 1 && dates.size() <= kMostBars;
        std::map<Currency, std::map<std::string, DayBridge>> sums;
        for (const StatementDay &day : m_days.all()) {
            for (const auto &[currency, own] : figuresToChart(day)) {
                DayBridge &sum = sums[currency][byDay ? formatDay(day.row.key.day) : day.row.key.channel];
                for (const Side side : allOf<Side>())
                    sum.sides[side] += own.sides[side];
                sum.longSum += own.longSum;
                sum.shortSum += own.shortSum;
            }
        }
        for (const auto &[currency, groups] : sums) {
            Chart totals{tr("Net of refunds"), {Terms::of(Side::Business), Terms::of(Side::Channel)}, {}};
            Chart gaps{tr("Differences, gross"), {tr("Long: the channel shows more"), tr("Short: it shows less")}, {}};
            for (const auto &[label, sum] : groups) {
                totals.groups.push_back(
                    {toQString(label),
                     {{{sum.sides[Side::Business].total(), currency}, {sum.sides[Side::Channel].total(), currency}}}});
                gaps.groups.push_back({toQString(label), {{{sum.longSum, currency}, {sum.shortSum, currency}}}});
            }
            if (groups.size() <= kMostBars)
                m_report.out().cover().charts.insert(m_report.out().cover().charts.end(), {totals, gaps});
        }
    }

    const Reporting &m_report;
    const StatementDays &m_days;
};

} // namespace

void writeAsClosed(const Reporting &report, const StatementDays &days)
{
    AsClosedPart(report, days).write();
}

} // namespace fenhao
