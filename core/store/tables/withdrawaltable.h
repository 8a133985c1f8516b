#pragma once

#include "core/api/values/withdrawal.h"
#include "core/store/records/recordranges.h"
#include "core/store/tables/auditlog.h"

namespace fenhao {

class Database;

/// How far a withdrawal has come, and what its steps so far add up to.
struct WithdrawalProgress
{
    /// The records are among those from `firstRecord` through `lastRecord`. Cases are gone through after them.
    RecordNo firstRecord = 0;
    RecordNo nextRecord = 0;
    RecordNo lastRecord = 0;
    std::int64_t lastCase = 0;
    /// This is when the first of the records came. They may have caused any case that opened since.
    Instant since = Instant::max();

    std::int64_t records = 0;
    Amounts gross;
    std::int64_t casesClosed = 0;
    /// These cases stay open for a person to reverse their decision, so a later step must not close them.
    std::set<std::int64_t> flaggedCases;
    std::set<DayKey> days;
    /// Records are read again by this configuration, as the effect was that someone agreed to.
    std::int64_t config = 0;
};

class WithdrawalTable
{
public:
    explicit WithdrawalTable(Database &database)
        : m_database(database)
    {}

    /// Throws Failure if there is none.
    Withdrawal read(std::int64_t id);
    /// Returns the withdrawals in this state, oldest first.
    std::vector<Withdrawal> all(WithdrawalState state);
    /// Stores the withdrawal, and sets its id if it is new.
    void save(Withdrawal &withdrawal);
    /// Returns nothing before the first step. save() forgets it.
    std::optional<WithdrawalProgress> progress(std::int64_t id);
    void setProgress(std::int64_t id, const WithdrawalProgress &progress);

    void addRecords(std::int64_t id, const RecordRanges &records);
    /// Returns the records of all withdrawals.
    RecordRanges records();
    /// The SHA-256 that ties a withdrawal's records to its audit entry.
    std::string digestOfRecords(std::int64_t id);
    /// Whether records are withdrawn under the name of a withdrawal that is neither done nor under way.
    bool hasStrayRecords();
    std::int64_t recordCount();
    /// A number that changes whenever records() does, so that callers can cache those.
    std::int64_t generation();

    /// Whether a reopened day may have verdicts of the first edition, which the engine then has to correct.
    bool areOldVerdictsDue();
    void setOldVerdictsDue(bool due);

private:
    Database &m_database;
};

} // namespace fenhao
