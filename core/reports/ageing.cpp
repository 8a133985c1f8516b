#include "core/base/timetext.h"
#include "core/reports/casehistory.h"
#include "core/reports/reports.h"
#include "core/reports/writers.h"
#include "core/store/workspace.h"
#include "core/wording/figures.h"
#include "core/wording/reportterms.h"
#include "core/wording/terms.h"

#include <ranges>

namespace fenhao {
namespace {

class AgeingReport
{
    Q_DECLARE_TR_FUNCTIONS(AgeingReport)

public:
    explicit AgeingReport(const Reporting &report)
        : m_report(report)
        , m_asOf(report.request().asOf)
        , m_history(report.workspace())
    {}

    void write()
    {
        m_report.workspace().audit().forEach({.actions = CaseHistory::kActions}, [this](const AuditEntry &entry) {
            if (!m_asOf || m_report.dayOf(entry.channel(), entry.act.at) <= *m_asOf)
                m_history.follow(entry);
        });
        if (!m_asOf)
            m_history.catchUp(m_report.now());
        for (const PastCase &past : m_history.cases() | std::views::values) {
            if ((past.state == CaseState::Open || past.awaitsRecord) && m_report.range().has(past.key.channel) &&
                m_report.range().has(past.day))
                m_cases.push_back(&past);
        }
        writeBands();
        writeCases();
    }

private:
    struct Band
    {
        CaseSums sums;
        std::int64_t overdue = 0;
        std::int64_t unassigned = 0;
    };
    static constexpr std::array kEndsInDays{1, 3, 7, 30};

    Instant momentOf(const PastCase &past) const
    {
        const RuleBook &rules = m_report.rules();
        return m_asOf ? std::min(m_report.now(), rules.calendar(rules.channel(past.key.channel)).endOf(*m_asOf))
                      : m_report.now();
    }

    std::int64_t daysOpen(const PastCase &past) const
    {
        return (momentOf(past) - past.openedAt) / std::chrono::days(1);
    }

    void writeBands()
    {
        std::map<std::pair<std::string, Currency>, std::array<Band, kEndsInDays.size() + 1>> accounts;
        for (const PastCase *past : m_cases) {
            const auto age = std::ranges::upper_bound(kEndsInDays, daysOpen(*past)) - kEndsInDays.begin();
            Band &band = accounts[{past->key.channel, past->atRisk.currency}][static_cast<std::size_t>(age)];
            band.sums.add(*past);
            const std::int64_t open = past->awaitsRecord ? 0 : past->count();
            band.overdue += past->due < momentOf(*past) ? open : 0;
            band.unassigned += past->owner.isEmpty() ? open : 0;
        }

        constexpr auto kSum = TableColumn::Kind::Sum;
        const std::array names{tr("Under 1 day"), tr("1 to 3 days"), tr("3 to 7 days"), tr("7 to 30 days"),
                               tr("30 days or more")};
        m_report.out().begin(
            {ReportTerms::titleOf(ReportKind::Ageing),
             tr("The open cases on payments of these days, by the time since each opened. Findings are among them, and "
                "money that has two cases counts once. A case that awaits a promised record is not open, and is shown "
                "beside them. Customers’ tickets are left out."),
             {columnOf(Field::Channel),
              {tr("Open for")},
              columnOf(Field::Currency),
              {tr("Cases"), kSum},
              {tr("Overdue"), kSum},
              {tr("Unassigned"), kSum},
              {tr("Long"), kSum},
              {tr("Short"), kSum},
              {tr("At risk"), kSum},
              {tr("Awaiting a record"), kSum},
              {tr("Amount awaiting"), kSum}}});
        std::int64_t open = 0;
        Amounts atRisk;
        for (const auto &[account, bands] : accounts) {
            const auto &[channel, currency] = account;
            for (std::size_t age = 0; age < bands.size(); ++age) {
                const CaseSums &sums = bands[age].sums;
                open += sums.open;
                atRisk.add({sums.atRisk, currency});
                m_report.out().add({channel, cell::of(names[age]), cell::of(currency), sums.open, bands[age].overdue,
                                    bands[age].unassigned, Money{sums.longSum, currency},
                                    Money{sums.shortSum, currency}, Money{sums.atRisk, currency}, sums.awaiting,
                                    Money{sums.awaitingSum, currency}});
            }
        }
        m_report.out().cover().verdict = Terms::sentences(
            {m_asOf ? tr("As it stood at the end of %1.").arg(toQString(formatDay(*m_asOf))) : QString(),
             open == 0 ? tr("No case is open.")
                       : tr("Open cases: %1, with %2 at risk.").arg(Figures::count(open), Figures::money(atRisk))});
    }

    void writeCases()
    {
        using enum TableColumn::Kind;
        std::ranges::stable_sort(m_cases, {}, &PastCase::openedAt);
        m_report.out().begin({tr("The cases"),
                              tr("The oldest first."),
                              {{tr("Case")},
                               {tr("Opened")},
                               {tr("Days"), Figure},
                               columnOf(Field::Channel),
                               columnOf(Field::PaymentNo),
                               columnOf(Field::RefundNo),
                               {tr("Difference"), Prose},
                               {tr("State")},
                               {tr("Owner")},
                               columnOf(Field::Currency),
                               {tr("At risk"), Sum},
                               {tr("Amount awaiting"), Sum}}});
        for (const PastCase *past : m_cases) {
            QString what = past->kind == CaseKind::Difference ? Terms::of(past->verdict) : Terms::of(past->kind);
            if (past->countedElsewhere > 0)
                what = tr("%1 (%2 counts in its difference)")
                           .arg(what, Figures::money({past->countedElsewhere, past->atRisk.currency}));
            const Value amount = past->ownRisk();
            m_report.out().add({cell::ofCase(past->id), m_report.time(past->openedAt), daysOpen(*past),
                                past->key.channel, past->key.paymentNo.empty() ? past->reference : past->key.paymentNo,
                                past->key.refundNo, cell::of(what),
                                cell::of(past->awaitsRecord ? tr("Awaits record") : Terms::of(past->state)),
                                cell::of(past->owner), cell::of(past->atRisk.currency),
                                past->awaitsRecord ? Value() : amount, past->awaitsRecord ? amount : Value()});
        }
    }

    const Reporting &m_report;
    std::optional<Day> m_asOf;
    CaseHistory m_history;
    std::vector<const PastCase *> m_cases;
};

} // namespace

void writeAgeing(const Reporting &report)
{
    AgeingReport(report).write();
}

} // namespace fenhao
