#pragma once

#include "core/api/values/origin.h"
#include "core/base/clock.h"
#include "core/base/platform/process.h"

#include <map>

namespace fenhao {

enum class AuditAction : std::uint8_t {
    ConfigSet,
    CaseOpened,
    CaseCleared,
    CaseReopened,
    CaseResolved,
    RecheckRequested,
    FeedPaused,
    FeedResumed,
    AlertDismissed,
    FileImported,
    DayCompared,
    DayClosed,
    DayReopened,
    QuarantineRetried,
    QuarantineDismissed,
    CaseAssigned,
    CaseCommented,
    FileAttached,
    ResolutionProposed,
    ProposalRejected,
    ProposalLapsed,
    ResolutionBorneOut,
    OperatorSet,
    OperatorRemoved,
    Exported,
    BackedUp,
    Restored,
    DayArchived,
    ArchiveMoved,
    WorkspaceMigrated,
    WithdrawalProposed,
    WithdrawalRejected,
    RecordsWithdrawn,
    CaseRevised,
    OperatorConfirmed,
    ApprovalRequested,
    ApprovalRefused,
    PayoutTied,
    PayoutUntied,
    MonthClosed,
    MonthReopened,
    VouchersExported
};
constexpr auto namesOf(AuditAction)
{
    return names("config_set", "case_opened", "case_cleared", "case_reopened", "case_resolved", "recheck_requested",
                 "feed_paused", "feed_resumed", "alert_dismissed", "file_imported", "day_compared", "day_closed",
                 "day_reopened", "quarantine_retried", "quarantine_dismissed", "case_assigned", "case_commented",
                 "file_attached", "resolution_proposed", "proposal_rejected", "proposal_lapsed", "resolution_borne_out",
                 "operator_set", "operator_removed", "exported", "backed_up", "restored", "day_archived",
                 "archive_moved", "workspace_migrated", "withdrawal_proposed", "withdrawal_rejected",
                 "records_withdrawn", "case_revised", "operator_confirmed", "approval_requested", "approval_refused",
                 "payout_tied", "payout_untied", "month_closed", "month_reopened", "vouchers_exported");
}

/// Who does something, and when. The actor is empty where the engine acted by itself.
struct AuditStamp
{
    QString actor;
    Instant at;
};

/// The audit entries of these actions state a case's figures.
inline constexpr EnumSet<AuditAction> kCaseSteps{AuditAction::CaseOpened, AuditAction::CaseReopened,
                                                 AuditAction::CaseRevised, AuditAction::CaseCleared,
                                                 AuditAction::CaseResolved};

using AuditDetail = std::map<std::string, std::string>;

/// An entry's number and hash. Kept elsewhere, it shows that nothing up to that entry has been rewritten since.
struct Seal
{
    std::int64_t entry = 0;
    std::string hash;

    /// Spaces, line breaks and letter case are forgiven. Throws Failure.
    static Seal fromText(const QString &text);
    std::string toText() const { return std::to_string(entry) + '-' + hash; }
};

struct AuditEntry
{
    AuditStamp act;
    AuditAction action = AuditAction::ConfigSet;
    /// The subject names what the entry is about, such as `case 12`.
    std::string subject;
    AuditDetail detail{};

    /// `id`, `lastRecord` and `hash` are set only when the entry is read back from the log.
    std::int64_t id = 0;
    RecordNo lastRecord = 0;
    std::string hash{};

    QString text(const std::string &name) const;
    /// Returns the number in the subject, such as the 12 of `case 12`.
    std::int64_t subjectId() const;
    /// Returns an empty string for an entry that concerns the whole workspace.
    std::string channel() const;
    Seal seal() const { return {id, hash}; }
};

/// Empty members allow anything.
struct AuditFilter
{
    /// Entries that concern the whole workspace pass too.
    std::string channel{};
    std::optional<Instant> from{};
    std::optional<Instant> before{};
    EnumSet<AuditAction> actions{};
    bool onlyByPeople = false;
    /// An entry passes if this text is part of its actor, subject or details.
    std::string text{};
    std::int64_t afterEntry = 0;
};

/// Returns the subject of the entries about one thing, such as `case 12`.
std::string auditSubject(std::string_view kind, std::int64_t id);

inline AuditStamp operatorAct()
{
    return {operatorName(), wallClock()};
}

} // namespace fenhao
