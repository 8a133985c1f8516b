#pragma once

#include "core/store/tables/auditlog.h"

namespace fenhao {

/// How the control exceptions treat a kind of audit entry.
enum class Scrutiny : std::uint8_t {
    /// The action cannot make money or a case go away.
    Harmless,
    /// The action is listed unless a rule of its own shows it to be harmless.
    Judged,
    Listed
};

/// There is no default, so a new kind of entry does not compile until someone has classified it.
constexpr Scrutiny scrutinyOf(AuditAction action)
{
    using enum AuditAction;
    switch (action) {
    case CaseOpened:
    case CaseReopened:
    case CaseAssigned:
    case CaseCommented:
    case FileAttached:
    case RecheckRequested:
    case FeedResumed:
    case DayCompared:
    case ResolutionProposed:
    case ProposalRejected:
    case ProposalLapsed:
    case WithdrawalProposed:
    case WithdrawalRejected:
    case ApprovalRequested:
    case Exported:
    case BackedUp:
    case DayArchived:
    case VouchersExported:
    case ArchiveMoved: return Scrutiny::Harmless;
    case ConfigSet:
    case CaseCleared:
    case CaseRevised:
    case CaseResolved:
    case ResolutionBorneOut:
    case FileImported:
    case MonthClosed:
    case DayClosed: return Scrutiny::Judged;
    case FeedPaused:
    case AlertDismissed:
    case DayReopened:
    case QuarantineRetried:
    case QuarantineDismissed:
    case OperatorSet:
    case OperatorRemoved:
    case OperatorConfirmed:
    case ApprovalRefused:
    case RecordsWithdrawn:
    case PayoutTied:
    case PayoutUntied:
    case MonthReopened:
    case Restored:
    case WorkspaceMigrated: return Scrutiny::Listed;
    }
    return Scrutiny::Listed;
}

} // namespace fenhao
