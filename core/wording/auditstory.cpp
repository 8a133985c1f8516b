#include "core/wording/auditstory.h"

#include "core/base/result.h"
#include "core/base/timetext.h"
#include "core/wording/figures.h"

namespace fenhao {

QString AuditStory::of(AuditAction action)
{
    switch (action) {
    case AuditAction::ConfigSet: return tr("Settings changed");
    case AuditAction::CaseOpened: return tr("Case opened");
    case AuditAction::CaseCleared: return tr("Case closed itself");
    case AuditAction::CaseReopened: return tr("Case reopened");
    case AuditAction::CaseResolved: return tr("Case resolved");
    case AuditAction::RecheckRequested: return tr("Recheck asked for");
    case AuditAction::FeedPaused: return tr("Feed paused");
    case AuditAction::FeedResumed: return tr("Feed resumed");
    case AuditAction::AlertDismissed: return tr("Alert dismissed");
    case AuditAction::FileImported: return tr("File imported");
    case AuditAction::DayCompared: return tr("Day compared");
    case AuditAction::DayClosed: return tr("Day closed");
    case AuditAction::DayReopened: return tr("Day reopened");
    case AuditAction::QuarantineRetried: return tr("Quarantine retried");
    case AuditAction::QuarantineDismissed: return tr("Quarantine dismissed");
    case AuditAction::CaseAssigned: return tr("Case assigned");
    case AuditAction::CaseCommented: return tr("Comment added");
    case AuditAction::FileAttached: return tr("File attached");
    case AuditAction::ResolutionProposed: return tr("Resolution proposed");
    case AuditAction::ProposalRejected: return tr("Proposal rejected");
    case AuditAction::ProposalLapsed: return tr("Proposal lapsed");
    case AuditAction::ResolutionBorneOut: return tr("Promised record came");
    case AuditAction::OperatorSet: return tr("Operator set");
    case AuditAction::OperatorRemoved: return tr("Operator removed");
    case AuditAction::Exported: return tr("Exported");
    case AuditAction::BackedUp: return tr("Backed up");
    case AuditAction::Restored: return tr("Restored");
    case AuditAction::DayArchived: return tr("Day archived");
    case AuditAction::ArchiveMoved: return tr("Archive moved");
    case AuditAction::WorkspaceMigrated: return tr("Workspace migrated");
    case AuditAction::WithdrawalProposed: return tr("Withdrawal proposed");
    case AuditAction::WithdrawalRejected: return tr("Withdrawal rejected");
    case AuditAction::RecordsWithdrawn: return tr("Records withdrawn");
    case AuditAction::CaseRevised: return tr("Case’s amount changed");
    case AuditAction::OperatorConfirmed: return tr("Operator confirmed");
    case AuditAction::ApprovalRequested: return tr("Approval asked for");
    case AuditAction::PayoutTied: return tr("Payout tied by hand");
    case AuditAction::PayoutUntied: return tr("Tie undone");
    case AuditAction::MonthClosed: return tr("Month closed");
    case AuditAction::MonthReopened: return tr("Month reopened");
    case AuditAction::VouchersExported: return tr("Vouchers exported");
    case AuditAction::ApprovalRefused: return tr("Approval refused");
    }
    return {};
}

QString AuditStory::actorOf(const AuditEntry &entry)
{
    if (!entry.act.actor.isEmpty())
        return entry.act.actor;
    return entry.text("rule").isEmpty() ? tr("Fenhao") : tr("rule “%1”").arg(entry.text("rule"));
}

QString AuditStory::importerOf(const AuditStamp &act)
{
    return act.actor.isEmpty() ? tr("Fenhao itself") : act.actor;
}

QString AuditStory::approvalOf(const QString &maker, const QString &checker, const Sponsors &sponsors)
{
    if (checker.isEmpty())
        return {};
    if (sponsors.couldActAs(maker, checker))
        return tr("Approved by %1, whom %2 set up.").arg(checker, maker);
    if (sponsors.couldActAs(checker, maker))
        return tr("Approved by %1, who set up %2.").arg(checker, maker);
    const QStringList common = sponsors.commonTo(maker, checker);
    return common.isEmpty() ? tr("Approved by %1.").arg(checker)
                            : tr("Approved by %1. Both were set up by %2.").arg(checker, common.join(tr(", ")));
}

QString AuditStory::noteOf(const AuditEntry &entry)
{
    return entry.text("note").isEmpty() ? QString() : tr("Note: %1").arg(entry.text("note"));
}

QString AuditStory::subjectOf(const AuditEntry &entry)
{
    const QString subject = toQString(entry.subject);
    const QString kind = subject.section(u' ', 0, 0);
    const QString rest = subject.section(u' ', 1);
    if (kind == u"case")
        return tr("Case #%1").arg(rest);
    if (kind == u"config")
        return tr("Settings, version %1").arg(rest);
    if (kind == u"import" || kind == u"export" || kind == u"archive" || kind == u"backup" || kind == u"vouchers")
        return entry.text("path").section(u'/', -1);
    if (kind == u"withdrawal")
        return entry.text("path").isEmpty() ? entry.text("feed") + entry.text("covers")
                                            : entry.text("path").section(u'/', -1);
    if (kind == u"tie")
        return entry.text("payouts");
    if (kind == u"workspace")
        return tr("Format %1").arg(entry.text("to"));
    if (kind == u"proposal")
        return tr("Proposal %1").arg(rest);
    if (kind == u"alert")
        return tr("Alert %1").arg(rest);
    if (kind == u"operators")
        return tr("Operators");
    return kind == u"quarantine" ? tr("Quarantine") : rest;
}

QString AuditStory::detailsOf(const AuditEntry &entry)
{
    QStringList parts;
    for (const auto &[name, value] : entry.detail) {
        if (!value.empty())
            parts << toQString(name) + QLatin1String(": ") + toQString(value);
    }
    return parts.join(QLatin1String("; "));
}

QString AuditStory::of(const Verification &verification)
{
    if (!verification.archiveAway.isEmpty())
        return tr("The audit log and the records at hand are in order. The verdicts were not worked out again, as %1")
            .arg(verification.archiveAway);
    if (verification.archivedDays > 0)
        return tr("All is in order on the days that are not archived. Keys: %1. Archived days, which were not read: "
                  "%2.")
            .arg(Figures::count(verification.keys), Figures::count(verification.archivedDays));
    if (verification.firstDay && verification.lastDay)
        return tr("All is in order from %1 through %2. Keys: %3. Other days were not verified.")
            .arg(toQString(formatDay(*verification.firstDay)), toQString(formatDay(*verification.lastDay)),
                 Figures::count(verification.keys));
    return (verification.isOfBundle
                ? tr("All is in order. Records: %1. Keys: %2. Audit entries: %3. A bundle holds whole blocks of "
                     "records, so some of those are of other days.")
                : tr("All is in order. Records: %1. Keys: %2. Audit entries: %3."))
        .arg(Figures::count(verification.records), Figures::count(verification.keys),
             Figures::count(verification.auditEntries));
}

QString AuditStory::sealHolds(const AuditEntry &sealed, const Zone &zone)
{
    return tr("The seal holds. It is of entry %1 (%2: %3, by %4 at %5).")
        .arg(QString::number(sealed.id), of(sealed.action), subjectOf(sealed), actorOf(sealed),
             Figures::dateAndTime(sealed.act.at, zone));
}

} // namespace fenhao
