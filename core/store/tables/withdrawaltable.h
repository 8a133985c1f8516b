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
