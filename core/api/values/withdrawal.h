#pragma once

#include "core/api/values/audit.h"
#include "core/api/values/effect.h"

namespace fenhao {

enum class WithdrawalKind : std::uint8_t {
    /// An import is taken back whole.
    File,
    /// Records that read differently under the latest configuration are taken back, and filed again as they now read.
    Reread,
    /// A file's rows that the first edition misread are taken back and filed again. Only a migration does this.
    Correction
};
constexpr auto namesOf(WithdrawalKind)
{
    return names("file", "reread", "correction");
}

/// A withdrawal that is `Due` waits for the process that runs the workspace to carry it out.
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
    /// `from` and `to` bound the time at which the feed's records were received. Either may be left open.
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
