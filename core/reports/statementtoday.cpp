#include "core/queries/summary.h"
#include "core/reports/statementdays.h"
#include "core/store/workspace.h"
#include "core/wording/daystory.h"
#include "core/wording/terms.h"

namespace fenhao {
namespace {

class TodayPart
{
    Q_DECLARE_TR_FUNCTIONS(StatementReport)

public:
    TodayPart(const Reporting &report, const StatementDays &days)
        : m_report(report)
        , m_days(days)
    {}

    void write()
    {
        writeSinceClose();
        writeBridges();
        m_days.writeCases(tr("Cases today"), &StatementDay::casesToday);
        writeLosses();
        writeSides();
        writeBillBridges();
        writeFees();
    }

private:
    static constexpr auto kSum = TableColumn::Kind::Sum;

    static std::map<Currency, PerSide<SideFigures>> totalsOf(const StatementDay &day)
    {
        std::map<Currency, PerSide<SideFigures>> totals;
        for (const auto &[account, sides] : day.row.books.totals)
            totals[account.currency] = sides;
        return totals;
    }

    void writeSinceClose()
    {
        const bool anyClosed =
            std::ranges::any_of(m_days.all(), [](const StatementDay &day) { return day.row.closing.has_value(); });
        m_days.begin(
            {.title = tr("From the close to today"),
             .note = tr("The channel’s total less ours. The files hold one day, while these totals have every record "
                        "of a payment on the day of its earliest. The control exceptions list each post-close change."),
             .columns = {columnOf(Field::Currency),
                         {tr("In the files"), kSum},
                         {tr("From other records"), kSum},
                         {tr("At the close"), kSum},
                         {tr("Carry-overs matched"), kSum},
                         {tr("Post-close changes"), kSum},
                         {tr("Today"), kSum},
                         {tr("Post-close entries"), kSum}},
             .part = anyClosed ? tr("Since the close") : QString()});
        for (const StatementDay &day : m_days.all()) {
            if (day.row.closing)
                addSinceClose(day);
        }
    }

    void addSinceClose(const StatementDay &day)
    {
        struct Steps
        {
            Minor inFiles = 0;
            Minor atClose = 0;
            Minor carried = 0;
            Minor today = 0;
            std::int64_t entries = 0;
        };
        std::map<Currency, Steps> byCurrency;
        for (const auto &[currency, own] : day.bridges())
            byCurrency[currency].inFiles = own.sides[Side::Channel].total() - own.sides[Side::Business].total();
        for (const auto &[currency, sealed] : parseSealedTotals(day.row.close()->text("totals")))
            byCurrency[currency].atClose = sealed[Side::Channel] - sealed[Side::Business];
        for (const auto &[currency, sides] : totalsOf(day))
            byCurrency[currency].today = sides[Side::Channel].total() - sides[Side::Business].total();
        ComparisonTable lines = m_report.workspace().comparisons();
        lines.forEachLine(day.row.closing->comparisonId, Cause::CarryMatched, [&](const ComparisonLine &line) {
            byCurrency[line.amount.currency].carried += line.delta.value_or(Money()).minor;
        });
        lines.forEachLine(day.row.closing->comparisonId, Cause::PostClose,
                          [&](const ComparisonLine &line) { ++byCurrency[line.amount.currency].entries; });
        for (const auto &[currency, own] : byCurrency) {
            Values row{cell::of(currency)};
            for (const Minor sum : {own.inFiles, own.atClose - own.inFiles, own.atClose, own.carried,
                                    own.today - own.atClose - own.carried, own.today})
                row.emplace_back(Money{sum, currency});
            row.emplace_back(own.entries);
            m_days.add(day, std::move(row));
        }
    }

    void writeBridges()
    {
        m_days.begin({tr("From our total to the channel’s"),
                      tr("As of today and net of refunds, from every record. Long: the channel shows more than our "
                         "books. Short: it shows less. Both include what a person has resolved. What is waiting or "
                         "being rechecked is not yet decided."),
                      {columnOf(Field::Currency),
                       {Terms::of(Side::Business), kSum},
                       {tr("Not yet decided"), kSum},
                       {tr("Long"), kSum},
                       {tr("Short"), kSum},
                       {tr("In ignored fields"), kSum},
                       {tr("Channel’s total"), kSum},
                       {tr("Totals off by"), kSum},
                       {tr("Agreeing"), kSum},
                       {tr("Differing"), kSum}}});
        for (const StatementDay &day : m_days.all()) {
            for (const Bridge &own : summarize(day.row.books).bridges) {
                std::int64_t agreeing = 0;
                for (const auto &[key, tally] : day.row.books.tallies)
                    agreeing += key.account.currency == own.currency && agrees(key.verdict) ? tally.keys : 0;
                const Tally differences = own.differences();
                m_days.add(day, {cell::of(own.currency), own.money(own.totals[Side::Business]),
                                 own.money(own.undecided().delta()), own.money(differences.longSum),
                                 own.money(differences.shortSum), own.money(own.stages[Stage::Settled].delta()),
                                 own.money(own.totals[Side::Channel]), own.money(own.unexplained()), agreeing,
                                 differences.keys});
            }
        }
    }

    void writeLosses()
    {
        using enum TableColumn::Kind;
        m_days.begin({tr("Write-offs and chargebacks"),
                      tr("Those that stand today. A chargeback that was written off is in both columns."),
                      {{tr("Case")},
                       {tr("Payment or refund"), Id},
                       {tr("Written off at")},
                       {tr("Maker")},
                       {tr("Checker")},
                       {tr("Note"), Prose},
                       columnOf(Field::Currency),
                       {tr("Written off"), Sum},
                       {tr("Charged back"), Sum}}});
        for (const StatementDay &day : m_days.all()) {
            for (const PastCase &loss : day.losses) {
                const AuditEntry entry = loss.writeOff.value_or(AuditEntry());
                m_days.add(day, {cell::ofCase(loss.id), loss.key.number(),
                                 loss.writeOff ? m_report.time(entry.act.at) : Value(),
                                 cell::of(entry.text("maker") + entry.text("rule")), cell::of(entry.text("checker")),
                                 cell::of(entry.text("note")), cell::of(loss.atRisk.currency),
                                 loss.writeOff ? Value(loss.atRisk) : Value(),
                                 loss.kind == CaseKind::Chargeback ? Value(loss.atRisk) : Value()});
            }
        }
    }

    void writeSides()
    {
        for (const Side side : allOf<Side>()) {
            m_days.beginSide(side == Side::Business ? tr("In our books") : tr("At the channel"),
                             tr("As of today, from every record."));
            for (const StatementDay &day : m_days.all()) {
                for (const auto &[currency, sides] : totalsOf(day))
                    m_days.addSide(day, currency, sides[side]);
            }
        }
    }

    void writeBillBridges()
    {
        m_days.begin({tr("From the channel’s to the bill’s"),
                      tr("For the days on which the two differ. A payment near the cut-off can count on one day and be "
                         "in the next day’s bill, and a payment that the channel reported can be in no bill."),
                      {columnOf(Field::Currency),
                       {tr("Count at the channel"), kSum},
                       {tr("Count moved"), kSum},
                       {tr("Count in the bill"), kSum},
                       {tr("Net at the channel"), kSum},
                       {tr("Net moved"), kSum},
                       {tr("Net in the bill"), kSum},
                       {tr("Fees at the channel"), kSum},
                       {tr("Fees moved"), kSum},
                       {tr("Fees in the bill"), kSum}}});
        for (const StatementDay &day : m_days.all()) {
            std::map<Currency, DayBridge> bridges = day.bridges();
            std::map<Currency, PerSide<SideFigures>> totals = totalsOf(day);
            for (const auto &entry : totals)
                bridges[entry.first];
            for (const auto &[currency, bridge] : bridges) {
                const SideFigures &bill = bridge.sides[Side::Channel];
                const SideFigures &all = totals[currency][Side::Channel];
                if (day.row.versions.empty() || bill == all)
                    continue;
                const std::int64_t billed = bill.payments + bill.refunds;
                const std::int64_t counted = all.payments + all.refunds;
                Values row{cell::of(currency), counted, billed - counted, billed};
                for (const Minor sum :
                     {all.total(), bill.total() - all.total(), bill.total(), all.fees, bill.fees - all.fees, bill.fees})
                    row.emplace_back(Money{sum, currency});
                m_days.add(day, std::move(row));
            }
        }
    }

    void writeFees()
    {
        m_days.begin({tr("Fees forgiven"),
                      tr("Fee differences within the tolerance, in both directions."),
                      {columnOf(Field::Currency),
                       {tr("Payments and refunds"), kSum},
                       {tr("The channel kept more"), kSum},
                       {tr("The channel kept less"), kSum},
                       {tr("Net"), kSum}}});
        for (const StatementDay &day : m_days.all()) {
            for (const Bridge &own : summarize(day.row.books).bridges) {
                if (const Tally &fees = own.explained; fees.keys > 0)
                    m_days.add(day, {cell::of(own.currency), fees.keys, own.money(fees.feeOver),
                                     own.money(fees.feeUnder), own.money(fees.feeOver + fees.feeUnder)});
            }
        }
    }

    const Reporting &m_report;
    const StatementDays &m_days;
};

} // namespace

void writeToday(const Reporting &report, const StatementDays &days)
{
    TodayPart(report, days).write();
}

} // namespace fenhao
