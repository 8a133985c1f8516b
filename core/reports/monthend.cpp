#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "core/funds/tiefunds.h"
#include "core/reports/bankreconciliation.h"
#include "core/reports/writers.h"
#include "core/store/funds/closedmonths.h"
#include "core/store/workspace.h"
#include "core/wording/figures.h"
#include "core/wording/fundstory.h"
#include "core/wording/fundterms.h"
#include "core/wording/terms.h"

namespace fenhao {
namespace {

class MonthEndPack
{
    Q_DECLARE_TR_FUNCTIONS(MonthEndPack)

public:
    explicit MonthEndPack(const Reporting &report)
        : m_report(report)
        , m_vouchers(report.workspace())
        , m_funds(m_vouchers.books().within(report.range().scope()))
    {
        const ReportRange &range = report.range();
        std::erase_if(m_funds.balances, [&range](const FundBalance &own) { return !range.has(own.account.channel); });
        std::erase_if(m_funds.differences, [&range](const FundDifference &own) { return !range.has(own.key.channel); });
        std::erase_if(m_funds.disputes, [&range](const Dispute &own) { return !range.has(own.channel); });
    }

    void write()
    {
        writeCover();
        writeSettlement();
        writeFees();
        writeChargebacks();
        writeSuspense();
        writeInTransit();
        writeBankReconciliation(m_report, m_vouchers);
    }

private:
    using enum TableColumn::Kind;

    static TableColumn sumOf(FundLine line) { return {FundTerms::of(line), Sum}; }

    void writeCover()
    {
        Cover &cover = m_report.out().cover();
        cover.toBeSigned = true;
        const auto open = std::ranges::count(m_funds.differences, CaseState::Open, &FundDifference::state);
        cover.verdict = m_funds.balances.empty()
                            ? tr("There are no fund bills in this range.")
                            : tr("Differences in the funds: %1, of which open: %2.")
                                  .arg(Figures::count(std::ssize(m_funds.differences)), Figures::count(open));
        if (!areFundsTied(m_report.workspace()))
            cover.verdict =
                Terms::sentences({cover.verdict, tr("The latest files are not tied yet, and are left out.")});
        for (const FundBalance &balance : m_funds.balances) {
            QStringList lines{FundStory::standing(balance).text};
            for (MonthKey month = MonthKey::of(balance.account.channel, balance.firstDay);
                 month.firstDay <= balance.lastDay;
                 month = MonthKey::of(month.channel, month.lastDay() + std::chrono::days(1))) {
                const std::optional<AuditEntry> close = closeOf(m_report.workspace().audit(), month);
                lines << (close ? tr("%1 was closed by %2, with the seal %3")
                                      .arg(toQString(month.name()), close->act.actor, toQString(close->seal().toText()))
                                : tr("%1 is not closed.").arg(toQString(month.name())));
            }
            cover.state({channelName(balance.account.channel) + u' ' + toQString(balance.account.currency.code()),
                         lines.join(u'\n')});
        }
    }

    void writeSettlement()
    {
        m_report.out().begin({tr("Net settlement by channel"),
                              tr("From the opening balance to the closing one, and from what was paid out to what the "
                                 "bank received. What is "
                                 "unsettled or in transit is as of all the files that have come."),
                              {columnOf(Field::Channel),
                               {tr("Item"), Prose},
                               columnOf(Field::Currency),
                               {tr("Rows"), Figure},
                               columnOf(Field::Amount)}});
        for (const FundBalance &balance : m_funds.balances) {
            for (const FundStory::Step &step : FundStory::waterfall(balance)) {
                const std::int64_t rows = step.line ? balance.lines[*step.line].rows : 0;
                m_report.out().add(
                    {balance.account.channel,
                     cell::of(step.remark.isEmpty() ? step.caption : tr("%1, %2").arg(step.caption, step.remark)),
                     cell::of(balance.account.currency), rows > 0 ? Value(rows) : Value(), step.amount});
            }
        }
    }

    void writeFees()
    {
        constexpr Minor kMillion = 1'000'000;
        m_report.out().begin({tr("Fees against the contract"),
                              tr("A channel rounds each payment’s fee, so the sum can differ a little from the rate. A "
                                 "day whose fees are above the rate has a case."),
                              {columnOf(Field::Channel),
                               columnOf(Field::Currency),
                               {tr("Base"), Sum},
                               sumOf(FundLine::Fees),
                               {tr("Rate paid"), Figure},
                               {tr("Contract rate"), Figure},
                               {tr("Fees by the contract"), Sum},
                               {tr("Above the contract"), Sum}}});
        for (const FundBalance &own : m_funds.balances) {
            const BillRules &rules = m_vouchers.books().config().channel(own.account.channel).bill;
            const Minor base = own[FundLine::Takings].minor + (rules.feeReturned ? own[FundLine::Refunds].minor : 0);
            const Money fees = -own[FundLine::Fees];
            const Money agreed = own.money((base * rules.feeRate.value_or(0) + kMillion / 2) / kMillion);
            m_report.out().add(
                {own.account.channel, cell::of(own.account.currency), own.money(base), fees,
                 base > 0 ? Value(formatFeeRate(static_cast<std::int64_t>(fees.minor * kMillion / base))) : Value(),
                 rules.feeRate ? Value(formatFeeRate(*rules.feeRate)) : cell::of(tr("Not set")),
                 rules.feeRate ? Value(agreed) : Value(),
                 rules.feeRate ? Value(own.money(fees.minor - agreed.minor)) : Value()});
        }
    }

    void writeChargebacks()
    {
        m_report.out().begin({FundTerms::of(FundLine::ChargedBack),
                              tr("Those that opened in the range, as they stand now."),
                              {{tr("Opened")},
                               columnOf(Field::Channel),
                               columnOf(Field::PaymentNo),
                               {tr("Evidence due")},
                               {tr("State")},
                               columnOf(Field::Currency),
                               {tr("Taken"), Sum},
                               {tr("Given back"), Sum},
                               sumOf(FundLine::Fees)}});
        for (const Dispute &own : m_funds.disputes)
            m_report.out().add({cell::of(own.opened), own.channel, own.number, cell::of(own.evidenceDue),
                                cell::of(FundTerms::of(own.state)), cell::of(own.taken.currency), own.taken,
                                own.returned, own.fees});
    }

    void writeSuspense()
    {
        m_report.out().begin({tr("Suspense and write-offs"),
                              tr("A difference in the funds goes into suspense on its day, and one in the orders when "
                                 "it is decided. Below zero is money that we lack."),
                              {{tr("Day")},
                               columnOf(Field::Channel),
                               {tr("Item"), Prose},
                               {tr("Reference"), Id},
                               {tr("Case")},
                               columnOf(Field::Currency),
                               {tr("Into suspense"), Sum},
                               {tr("Written off or named"), Sum}}});
        for (const FundDifference &own : m_funds.differences)
            m_report.out().add({cell::of(own.day),
                                own.key.channel,
                                cell::of(Terms::of(own.kind)),
                                own.reference,
                                own.caseId ? cell::ofCase(*own.caseId) : Value(),
                                cell::of(own.delta.currency),
                                own.delta,
                                {}});
        m_vouchers.books().forEachDecidedRow([this](const std::string &channel, FundLine line, const FundRow &row) {
            const bool goesIn = line == FundLine::OrderDifferences;
            if (m_report.range().has(channel) && m_report.range().has(row.day))
                m_report.out().add({cell::of(row.day), channel, cell::of(FundTerms::of(line)), row.reference,
                                    cell::ofCase(row.caseId.value()), cell::of(row.amount.currency),
                                    goesIn ? Value(row.amount) : Value(), goesIn ? Value() : Value(row.amount)});
        });
    }

    void writeInTransit()
    {
        const Day lastDay = m_report.range().lastDay.value_or(Day::max());
        m_report.out().begin(
            {tr("Money in transit"),
             tr("The payouts that had been made by the range’s end, and had not reached the bank by then."),
             {{tr("Day")},
              columnOf(Field::Channel),
              {tr("Payout"), Id},
              {tr("State now")},
              {tr("Bank line"), Prose},
              columnOf(Field::Currency),
              {Terms::of(Field::Amount), Sum}}});
        for (const Payout &own : m_vouchers.books().matcher().payouts()) {
            const bool wasOnItsWay =
                own.lines.empty() ? own.state == PayoutState::InTransit : own.lines.front().movement.day > lastDay;
            if (own.day <= lastDay && wasOnItsWay && m_report.range().has(own.channel))
                m_report.out().add({cell::of(own.day), own.channel, own.reference, cell::of(FundTerms::of(own.state)),
                                    cell::of(FundStory::of(own)), cell::of(own.amount.currency), own.amount});
        }
    }

    const Reporting &m_report;
    Vouchers m_vouchers;
    Funds m_funds;
};

} // namespace

void writeMonthEnd(const Reporting &report)
{
    MonthEndPack(report).write();
}

} // namespace fenhao
