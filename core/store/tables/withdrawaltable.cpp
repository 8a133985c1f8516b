#include "core/store/tables/withdrawaltable.h"

#include "core/base/sha256.h"
#include "core/store/sqlite/database.h"

namespace fenhao {
namespace {

Withdrawal readWithdrawal(SqlStatement &in)
{
    Withdrawal row;
    WithdrawalSource &source = row.source;
    in.read(row.id, row.state, source.kind, source.importId, source.feed, source.from, source.to, row.note,
            row.made.actor, row.made.at, row.checker, row.error);
    return row;
}

} // namespace

Withdrawal WithdrawalTable::read(std::int64_t id)
{
    const std::optional<Withdrawal> row =
        m_database.first(readWithdrawal, "SELECT * FROM withdrawals WHERE id = ?", id);
    if (!row)
        throw Failure(Database::tr("There is no withdrawal %1.").arg(id), ErrorCode::NotFound);
    return *row;
}

std::vector<Withdrawal> WithdrawalTable::all(WithdrawalState state)
{
    return m_database.all(readWithdrawal, "SELECT * FROM withdrawals WHERE state = ? ORDER BY id", state);
}

void WithdrawalTable::save(Withdrawal &withdrawal)
{
    const WithdrawalSource &source = withdrawal.source;
    m_database.run("REPLACE INTO withdrawals VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", withdrawal.id,
                   withdrawal.state, source.kind, source.importId, source.feed, source.from, source.to, withdrawal.note,
                   withdrawal.made.actor, withdrawal.made.at, withdrawal.checker, withdrawal.error);
    withdrawal.id = m_database.lastInsertId();
}

void WithdrawalTable::addRecords(std::int64_t id, const RecordRanges &records)
{
    for (const auto &[first, last] : records.ranges())
        m_database.run("INSERT INTO withdrawn_records VALUES (?, ?, ?)", first, last, id);
}

RecordRanges WithdrawalTable::records()
{
    RecordRanges records;
    for (SqlStatement rows = m_database.query("SELECT * FROM withdrawn_records ORDER BY first_record"); rows.next();) {
        const auto first = rows.take<RecordNo>();
        records.add(first, rows.take<RecordNo>());
    }
    return records;
}

std::string WithdrawalTable::digestOfRecords(std::int64_t id)
{
    Sha256 hash;
    SqlStatement rows =
        m_database.query("SELECT first_record || '-' || last_record || ' ' FROM withdrawn_records WHERE "
                         "withdrawal = ? ORDER BY first_record",
                         id);
    while (rows.next())
        hash.add(rows.take<std::string>());
    return hash.digest();
}

bool WithdrawalTable::hasStrayRecords()
{
    return m_database.value<bool>(
        "SELECT 1 FROM withdrawn_records WHERE withdrawal NOT IN (SELECT id FROM withdrawals WHERE state = 'done')");
}

std::int64_t WithdrawalTable::recordCount()
{
    return m_database.value<std::int64_t>("SELECT sum(last_record - first_record + 1) FROM withdrawn_records");
}

std::int64_t WithdrawalTable::generation()
{
    return m_database.value<std::int64_t>("SELECT sum(id) FROM withdrawals WHERE state = 'done'");
}

bool WithdrawalTable::areOldVerdictsDue()
{
    return m_database.value<bool>("SELECT old_verdicts_due FROM state");
}

void WithdrawalTable::setOldVerdictsDue(bool due)
{
    m_database.run("UPDATE state SET old_verdicts_due = ?", due);
}

} // namespace fenhao
