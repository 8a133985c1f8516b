#pragma once

#include "core/store/records/recordranges.h"
#include "core/store/tables/auditlog.h"

namespace fenhao {

class Database;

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

    std::string subject() const { return AuditLog::subjectOf("withdrawal", id); }
};

class WithdrawalTable
{
public:
    explicit WithdrawalTable(Database &database)
        : m_database(database)
    {}

    /// Throws Failure if there is none.
    Withdrawal read(std::int64_t id);
    /// Oldest first.
    std::vector<Withdrawal> all(WithdrawalState state);
    /// Gives a new one its id.
    void save(Withdrawal &withdrawal);

    void addRecords(std::int64_t id, const RecordRanges &records);
    /// Those of every withdrawal.
    RecordRanges records();
    /// The SHA-256 that ties a withdrawal's records to its audit entry.
    std::string digestOfRecords(std::int64_t id);
    /// Whether records are withdrawn under the name of a withdrawal that was never carried out.
    bool hasStrayRecords();
    std::int64_t recordCount();
    /// It changes whenever records() does.
    std::int64_t generation();

    /// A day that was reopened may have verdicts of the first edition, which the engine then corrects.
    bool areOldVerdictsDue();
    void setOldVerdictsDue(bool due);
    bool hasWorkForEngine() { return areOldVerdictsDue() || !all(WithdrawalState::Due).empty(); }

private:
    Database &m_database;
};

} // namespace fenhao
