#include "core/queries/summary.h"
#include "core/reports/reports.h"
#include "core/reports/statementdays.h"
#include "core/reports/writers.h"
#include "core/store/workspace.h"
#include "core/wording/auditstory.h"
#include "core/wording/daystory.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"

#include <QFileInfo>

namespace fenhao {
namespace {

class StatementReport
{
    Q_DECLARE_TR_FUNCTIONS(StatementReport)

public:
    explicit StatementReport(const Reporting &report)
        : m_report(report)
        , m_days(report)
    {}

    void write()
    {
        writeAsClosed(m_report, m_days);
        writeToday(m_report, m_days);
        writeFiles();
        writeSeals();

        Cover &cover = m_report.out().cover();
        cover.toBeSigned = true;
        cover.verdict = m_days.all().empty() ? tr("There is no data in this range.")
                                             : Terms::sentences(whatIsOpen() + howFarClosed());
        std::map<std::int64_t, std::set<std::string>> channels;
        for (const StatementDay &day : m_days.all())
            channels[day.configVersion].insert(day.row.key.channel);
        if (!channels.empty())
            Reports::stateRules(cover, m_report.workspace(), channels);
    }

private:
    struct Headline
    {
        std::map<Currency, CaseSums> byCurrency;
        Amounts chargebacks;
        std::int64_t undecided = 0;
    };

    void writeFiles()
    {
        using enum TableColumn::Kind;
        m_days.begin({tr("Bills and exports"),
                      {},
                      {columnOf(Field::Side),
                       {tr("File"), Prose},
                       {tr("What it is"), Prose},
                       {tr("Imported by"), Prose},
                       {tr("SHA-256"), Id}}});
        for (const StatementDay &day : m_days.all()) {
            for (const Side side : {Side::Channel, Side::Business}) {
                for (const ImportRow &file : day.row.files[side])
                    m_days.add(day, {cell::of(Terms::of(side)), cell::of(QFileInfo(file.path).fileName()),
                                     cell::of(DayStory::of(file)), cell::of(importerOf(file)), file.sha256});
            }
        }
    }

    QString importerOf(const ImportRow &file) const
    {
        const std::optional<AuditEntry> entry =
            m_report.workspace().audit().latest(auditSubject("import", file.id), {});
        const QString checker = entry ? entry->text("checker") : QString();
        const QString who =
            tr("%1, at %2").arg(AuditStory::importerOf(file.act), Figures::dateAndTime(file.act.at, m_report.zone()));
        return checker.isEmpty() ? who : tr("%1, approved by %2").arg(who, checker);
    }

    void writeSeals()
    {
        m_days.begin(
            {tr("Seals"),
             tr("Keep the seal elsewhere. Checking it later shows that nothing up to the close has been rewritten."),
             {{tr("Seal"), TableColumn::Kind::Id}}});
        for (const StatementDay &day : m_days.all()) {
            if (const std::optional<Seal> seal = day.row.seal())
                m_days.add(day, {seal->toText()});
        }
    }

    /// A channel whose days are all closed is counted as at its last close, so that the same seals give the same
    /// headline. Any other channel is counted as of today.
    Headline headline() const
    {
        Headline sum;
        auto &[byCurrency, chargebacks, undecided] = sum;
        std::set<std::string> openChannels;
        std::map<std::string, Day> lastDays;
        for (const StatementDay &day : m_days.all()) {
            lastDays[day.row.key.channel] = day.row.key.day;
            if (!day.row.closing)
                openChannels.insert(day.row.key.channel);
        }
        for (const StatementDay &day : m_days.all()) {
            const bool isOfToday = openChannels.contains(day.row.key.channel);
            for (const auto &[key, sums] : isOfToday ? day.casesToday : day.casesAtClose) {
                byCurrency[key.second] += sums;
                if (key.first == CaseKind::Chargeback)
                    chargebacks.add(
                        {sums.atRisk + sums.awaitingSum + sums.writtenOff + sums.otherwiseResolved, key.second});
            }
            const KeyCounts keys = summarize(day.row.books).keys();
            if (isOfToday)
                undecided += keys.waiting + keys.rechecking;
            else if (day.row.key.day == lastDays[day.row.key.channel])
                undecided += day.row.versions.back().figures.causes[Cause::CarriedOver];
        }
        return sum;
    }

    QStringList whatIsOpen() const
    {
        const Headline sum = headline();
        const std::map<Currency, CaseSums> &byCurrency = sum.byCurrency;
        std::int64_t open = 0;
        for (const auto &[currency, sums] : byCurrency)
            open += sums.open;
        const auto money = [&byCurrency](Minor CaseSums::*figure) {
            Amounts amounts;
            for (const auto &[currency, sums] : byCurrency) {
                if (sums.*figure != 0)
                    amounts.add({magnitude(sums.*figure), currency});
            }
            return amounts;
        };
        const auto ifAny = [](const QString &sentence, const Amounts &amounts) {
            return amounts.scaled() == 0 ? QString() : sentence.arg(Figures::money(amounts));
        };
        const Amounts atRisk = money(&CaseSums::atRisk);
        const QString lead =
            atRisk.empty() ? tr("Open cases: %1.").arg(Figures::count(open))
                           : tr("Open cases: %1, with %2 at risk.").arg(Figures::count(open), Figures::money(atRisk));
        return {lead,
                ifAny(tr("Short: %1."), money(&CaseSums::shortSum)),
                ifAny(tr("Long: %1."), money(&CaseSums::longSum)),
                ifAny(tr("Awaiting a promised record: %1."), money(&CaseSums::awaitingSum)),
                ifAny(tr("Written off: %1."), money(&CaseSums::writtenOff)),
                ifAny(tr("Otherwise resolved: %1."), money(&CaseSums::otherwiseResolved)),
                ifAny(tr("Charged back: %1."), sum.chargebacks),
                sum.undecided > 0 ? tr("Payments and refunds not yet decided: %1.").arg(Figures::count(sum.undecided))
                                  : QString()};
    }

    QStringList howFarClosed() const
    {
        const std::vector<StatementDay> &days = m_days.all();
        const auto open = std::ranges::count_if(days, [](const StatementDay &day) { return !day.row.closing; });
        const auto missing = std::ranges::count_if(days, &StatementDay::isMissing);
        const std::int64_t quarantined =
            open > 0 ? m_report.workspace().quarantine().count({.states = {QuarantineState::Open}}) : 0;
        return {
            open == 0 ? tr("Every day is closed.")
                      : tr("Provisional: %1 of %2 channel days are not closed.").arg(open).arg(days.size()),
            missing > 0 ? tr("Missing, with no record or bill: %1.").arg(missing) : QString(),
            quarantined > 0 ? tr("Records in quarantine, from any day: %1.").arg(Figures::count(quarantined))
                            : QString(),
            std::ranges::all_of(days, tiesOut) ? tr("The totals tie.")
                                               : tr("The totals do not tie. Verify the workspace."),
            open < std::ssize(days)
                ? tr("Closed days are shown as they were closed, and what came later follows under “Since the close”.")
                : QString()};
    }

    static bool tiesOut(const StatementDay &day)
    {
        return std::ranges::all_of(summarize(day.row.books).bridges,
                                   [](const Bridge &own) { return own.unexplained() == 0; }) &&
               std::ranges::all_of(day.bridges(), [](const auto &own) { return own.second.unexplained() == 0; });
    }

    const Reporting &m_report;
    StatementDays m_days;
};

} // namespace

void writeStatement(const Reporting &report)
{
    StatementReport(report).write();
}

} // namespace fenhao
