#pragma once

#include "core/model/instant.h"
#include "core/model/names.h"

#include <QStringList>

#include <map>
#include <string>

namespace fenhao {

class Database;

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
    OperatorRemoved
};
constexpr auto namesOf(AuditAction)
{
    return names("config_set", "case_opened", "case_cleared", "case_reopened", "case_resolved", "recheck_requested",
                 "feed_paused", "feed_resumed", "alert_dismissed", "file_imported", "day_compared", "day_closed",
                 "day_reopened", "quarantine_retried", "quarantine_dismissed", "case_assigned", "case_commented",
                 "file_attached", "resolution_proposed", "proposal_rejected", "proposal_lapsed", "resolution_borne_out",
                 "operator_set", "operator_removed");
}

/// Who does something, and when. The engine's own acts have no name.
struct Act
{
    QString actor;
    Instant at;
};

using AuditDetail = std::map<std::string, std::string>;

struct AuditEntry
{
    Act act;
    AuditAction action = AuditAction::ConfigSet;
    /// Such as `case 12`.
    std::string subject;
    AuditDetail detail{};

    QString text(const std::string &name) const;
};

/// Each entry's hash covers the one before it, so an entry that is changed, removed or moved breaks the chain.
class AuditLog
{
public:
    explicit AuditLog(Database &database)
        : m_database(database)
    {}

    static std::string subjectOf(std::string_view kind, std::int64_t id);
    static std::string sha256(std::string_view bytes);

    void append(const AuditEntry &entry);

    /// Oldest first.
    std::vector<AuditEntry> about(std::string_view subject);
    std::int64_t size();
    std::int64_t count(AuditAction action);

    /// Says where the chain first breaks.
    std::optional<QString> findBreak();

private:
    Database &m_database;
};

} // namespace fenhao
