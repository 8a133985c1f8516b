#include "core/reports/reports.h"
#include "core/reports/writers.h"
#include "core/store/workspace.h"

namespace fenhao {
namespace {

class AgeingReport
{
    Q_DECLARE_TR_FUNCTIONS(AgeingReport)

public:
    static void write(const Reporting &report)
    {
        constexpr auto kSum = TableColumn::Kind::Sum;
        const std::array names{tr("Under 1 day"), tr("1 to 3 days"), tr("3 to 7 days"), tr("7 to 30 days"),
                               tr("30 days or more")};
        report.out().begin({Reports::titleOf(ReportKind::Ageing),
                            tr("The open cases on payments of these days, by the time since each opened. Long includes "
                               "findings, such as an order paid twice, which are outside the totals. Customers’ "
                               "tickets are left out."),
                            {columnOf(Field::Channel),
                             {tr("Open for")},
                             columnOf(Field::Currency),
                             {tr("Cases"), kSum},
                             {tr("Overdue"), kSum},
                             {tr("Unassigned"), kSum},
                             {tr("Long"), kSum},
                             {tr("Short"), kSum},
                             {tr("At risk"), kSum}}});
        for (const auto &[account, bands] : bandsOf(report)) {
            const auto &[channel, currency] = account;
            for (std::size_t age = 0; age < bands.size(); ++age) {
                const Band &band = bands[age];
                report.out().add({channel, cell::of(names[age]), cell::of(currency), band.cases, band.overdue,
                                  band.unassigned, Money{band.longSum, currency}, Money{band.shortSum, currency},
                                  Money{band.atRisk, currency}});
            }
        }
    }

private:
    struct Band
    {
        std::int64_t cases = 0;
        std::int64_t overdue = 0;
        std::int64_t unassigned = 0;
        Minor longSum = 0;
        Minor shortSum = 0;
        Minor atRisk = 0;
    };

    static constexpr std::array kEndsInDays{1, 3, 7, 30};
    using Bands = std::map<std::pair<std::string, Currency>, std::array<Band, kEndsInDays.size() + 1>>;

    static Bands bandsOf(const Reporting &report)
    {
        Bands bands;
        const CaseFilter open{.scope = report.range().scope(),
                              .states = {CaseState::Open},
                              .kinds = kFindings | EnumSet{CaseKind::Difference}};
        report.workspace().cases().forEach(open, [&](const CaseRow &row) {
            if (!report.range().has(row.key.channel))
                return;
            const auto age =
                std::ranges::upper_bound(kEndsInDays, (report.now() - row.openedAt) / std::chrono::days(1)) -
                kEndsInDays.begin();
            Band &band = bands[{row.key.channel, row.atRisk.currency}][static_cast<std::size_t>(age)];
            ++band.cases;
            band.overdue += row.isOverdue(report.now()) ? 1 : 0;
            band.unassigned += row.owner.isEmpty() ? 1 : 0;
            band.atRisk += row.atRisk.minor;
            if (row.delta && row.delta->currency == row.atRisk.currency)
                (row.delta->minor > 0 ? band.longSum : band.shortSum) += row.delta->minor;
        });
        return bands;
    }
};

} // namespace

void writeAgeing(const Reporting &report)
{
    AgeingReport::write(report);
}

} // namespace fenhao
