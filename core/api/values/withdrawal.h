#pragma once

#include "core/api/values/audit.h"
#include "core/api/values/effect.h"

namespace fenhao {

enum class WithdrawalKind : std::uint8_t {
    /// An import is taken back whole.
    File,
    /// Records that read otherwise under the latest configuration are taken back, and filed again as they now read.
    Reread,
    /// The same for a file's rows that the first edition misread. Only a migration does this.
    Correction
};
constexpr auto namesOf(WithdrawalKind)
{
    return names("file", "reread", "correction");
}

/// One that is `Due` waits for the process that runs the workspace.
enum class WithdrawalState : std::uint8_t { Proposed, Due, Done, Rejected, Failed };
constexpr auto namesOf(WithdrawalState)
{
    return names("proposed", "due", "done", "rejected", "failed");
}

/// The records that a withdrawal is about: an import's, or a feed's.
struct WithdrawalSource
{
    WithdrawalKind kind = WithdrawalKind::File;
    std::int64_t importId = 0;
    std::string feed{};
    /// When the feed's records were received. The stretch is open at an end that is not given.
    std::optional<Instant> from{};
    std::optional<Instant> to{};

    bool overlaps(const WithdrawalSource &other) const { return importId == other.importId && feed == other.feed; }
};

struct Withdrawal
{
    std::int64_t id = 0;
    WithdrawalState state = WithdrawalState::Due;
    WithdrawalSource source{};
    QString note{};
    AuditStamp made{};
    QString checker{};
    QString error{};

    std::string subject() const { return auditSubject("withdrawal", id); }
};

struct Withdrawn
{
    Withdrawal withdrawal;
    Effect effect;
};

} // namespace fenhao
