#include "core/queries/verification.h"
#include "core/reports/reports.h"
#include "core/reports/writers.h"
#include "core/store/workspace.h"
#include "core/wording/auditstory.h"
#include "core/wording/reportterms.h"
#include "core/wording/terms.h"

// The reports that list what happened, in the order that it did.
namespace fenhao {
namespace {

class LogReports
{
    Q_DECLARE_TR_FUNCTIONS(LogReports)

public:
    static void resolutions(const Reporting &report)
    {
        using enum TableColumn::Kind;
        report.out().begin({ReportTerms::titleOf(ReportKind::Resolutions),
                            tr("A row for each case, by the day on which it was resolved. A resolution that is taken "
                               "back has a second row, below zero, on the day of that."),
                            {columnOf(Field::Time),
                             {tr("Decision")},
                             {tr("Case")},
                             columnOf(Field::Channel),
                             columnOf(Field::PaymentNo),
                             columnOf(Field::RefundNo),
                             {tr("Reason")},
                             {tr("Maker")},
                             {tr("Checker")},
                             {tr("As it stands")},
                             {tr("Note"), Prose},
                             columnOf(Field::Currency),
                             {tr("At risk"), Sum}}});
        report.forEachEntry({AuditAction::CaseResolved, AuditAction::CaseReopened}, [&](const AuditEntry &entry) {
            const std::vector<AuditEntry> history = report.workspace().audit().about(entry.subject);
            const bool resolves = entry.action == AuditAction::CaseResolved;
            const AuditEntry *resolved = resolves ? &entry : stepBefore(history, entry);
            if (resolved == nullptr || resolved->action != AuditAction::CaseResolved)
                return;
            const Money atRisk = moneyIn(*resolved, "at_risk").value_or(Money());
            const QString maker = resolved->text("rule").isEmpty() ? resolved->text("maker")
                                                                   : tr("rule “%1”").arg(resolved->text("rule"));
            const Reason reason = fromName<Reason>(resolved->text("reason").toStdString()).value_or(Reason::Other);
            report.out().add({report.time(entry.act.at), cell::of(resolved->text("decision")),
                              cell::ofCase(entry.subjectId()), entry.channel(),
                              cell::of(entry.text(entry.text("payment_no").isEmpty() ? "reference" : "payment_no")),
                              cell::of(entry.text("refund_no")), cell::of(Terms::of(reason)), cell::of(maker),
                              cell::of(resolved->text("checker")),
                              cell::of(resolves ? fateOf(report, history, entry) : tr("Taken back")),
                              cell::of(entry.text("note")), cell::of(atRisk.currency), resolves ? atRisk : -atRisk});
        });
    }

    static void quarantine(const Reporting &report)
    {
        using enum TableColumn::Kind;
        report.out().begin({ReportTerms::titleOf(ReportKind::Quarantine),
                            tr("By the day on which each was received. Whatever money is in them counts nowhere until "
                               "they are taken in."),
                            {{tr("Record"), Figure},
                             {tr("Received")},
                             {tr("Source"), Prose},
                             {tr("Line"), Figure},
                             columnOf(Field::Channel),
                             columnOf(Field::PaymentNo),
                             {tr("Reason"), Prose},
                             {tr("State")},
                             {tr("Note"), Prose}}});
        report.workspace().quarantine().forEach({}, [&](const QuarantineRow &row) {
            const Rejection &why = row.rejection;
            if (report.range().has(why.channel) && report.range().has(report.dayOf(why.channel, row.receivedAt)))
                report.out().add({row.record, report.time(row.receivedAt), cell::of(row.location), row.line,
                                  why.channel, why.paymentNo, cell::of(why.describe()), cell::of(Terms::of(row.state)),
                                  cell::of(row.note)});
        });
    }

    static void auditLog(const Reporting &report)
    {
        using enum TableColumn::Kind;
        const Verification chain = verifyChain(report.workspace());
        report.out().cover().verdict = chain.faults.isEmpty()
                                           ? tr("The chain is unbroken.")
                                           : tr("The chain is broken: %1.").arg(chain.faults.constFirst());
        report.out().begin({ReportTerms::titleOf(ReportKind::Audit),
                            tr("Entries that concern the whole workspace are listed for any channel."),
                            {{tr("Entry"), Figure},
                             columnOf(Field::Time),
                             {tr("Who")},
                             {tr("What")},
                             {tr("About")},
                             {tr("Details"), Prose},
                             {tr("Hash"), Prose}}},
                           chain.auditEntries);
        report.forEachEntry({}, [&](const AuditEntry &entry) {
            report.out().add({entry.id, report.time(entry.act.at), cell::of(AuditStory::actorOf(entry)),
                              cell::of(AuditStory::of(entry.action)), cell::of(AuditStory::subjectOf(entry)),
                              cell::of(AuditStory::detailsOf(entry)), entry.hash});
        });
    }

private:
    static const AuditEntry *stepBefore(const std::vector<AuditEntry> &history, const AuditEntry &entry)
    {
        const auto before = std::find_if(history.rbegin(), history.rend(), [&entry](const AuditEntry &own) {
            return own.id < entry.id && kCaseSteps.contains(own.action);
        });
        return before == history.rend() ? nullptr : &*before;
    }

    /// Says what became of a resolution by the end of the range, so that a past period's report stays as it was.
    static QString fateOf(const Reporting &report, const std::vector<AuditEntry> &history, const AuditEntry &resolved)
    {
        for (const AuditEntry &later : history) {
            if (later.id > resolved.id && later.action == AuditAction::CaseReopened && report.covers(later))
                return later.act.actor.isEmpty() ? tr("Reopened") : tr("Reversed by %1").arg(later.act.actor);
        }
        return tr("In force");
    }
};

} // namespace

void writeResolutions(const Reporting &report)
{
    LogReports::resolutions(report);
}

void writeQuarantine(const Reporting &report)
{
    LogReports::quarantine(report);
}

void writeAuditLog(const Reporting &report)
{
    LogReports::auditLog(report);
}

} // namespace fenhao
