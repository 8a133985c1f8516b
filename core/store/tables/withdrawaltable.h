#pragma once

#include "core/api/values/withdrawal.h"
#include "core/store/records/recordranges.h"
#include "core/store/tables/auditlog.h"

namespace fenhao {

class Database;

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

    void addRecords(std::int64_t id, const RecordRanges &records);
    /// Returns the records of all withdrawals.
    RecordRanges records();
    /// The SHA-256 that ties a withdrawal's records to its audit entry.
    std::string digestOfRecords(std::int64_t id);
    /// Whether records are withdrawn under the name of a withdrawal that was never carried out.
    bool hasStrayRecords();
    std::int64_t recordCount();
    /// A number that changes whenever records() does, so that callers can cache those.
    std::int64_t generation();

    /// Whether a reopened day may have verdicts of the first edition, which the engine then has to correct.
    bool areOldVerdictsDue();
    void setOldVerdictsDue(bool due);
    bool hasWorkForEngine() { return areOldVerdictsDue() || !all(WithdrawalState::Due).empty(); }

private:
    Database &m_database;
};

} // namespace fenhao
