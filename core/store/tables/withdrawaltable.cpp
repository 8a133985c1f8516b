#include "core/store/tables/withdrawaltable.h"

#include "core/api/values/proposal.h"
#include "core/base/json.h"
#include "core/base/sha256.h"
#include "core/base/timetext.h"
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
    m_database.run("REPLACE INTO withdrawals VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, '')", withdrawal.id,
                   withdrawal.state, source.kind, source.importId, source.feed, source.from, source.to, withdrawal.note,
                   withdrawal.made.actor, withdrawal.made.at, withdrawal.checker, withdrawal.error);
    withdrawal.id = m_database.lastInsertId();
}

std::optional<WithdrawalProgress> WithdrawalTable::progress(std::int64_t id)
{
    const auto text = m_database.value<std::string>("SELECT progress FROM withdrawals WHERE id = ?", id);
    if (text.empty())
        return std::nullopt;
    const Json json = Json::parse(text);
    WithdrawalProgress progress{json.at("first_record"),
                                json.at("next_record"),
                                json.at("last_record"),
                                json.at("last_case"),
                                fromMillis(json.at("since_ms")),
                                json.at("records"),
                                parseAmounts(toQString(json.at("gross").get<std::string>())),
                                json.at("cases_closed"),
                                json.at("flagged_cases").get<std::set<std::int64_t>>(),
                                {},
                                json.at("config")};
    for (const Json &day : json.at("days"))
        progress.days.insert({day.at("channel"), parseDay(day.at("day").get<std::string>()).value()});
    return progress;
}

void WithdrawalTable::setProgress(std::int64_t id, const WithdrawalProgress &progress)
{
    Json days = Json::array();
    for (const DayKey &day : progress.days)
        days.push_back({{"channel", day.channel}, {"day", formatDay(day.day)}});
    m_database.run("UPDATE withdrawals SET progress = ? WHERE id = ?",
                   dump({{"first_record", progress.firstRecord},
                         {"next_record", progress.nextRecord},
                         {"last_record", progress.lastRecord},
                         {"last_case", progress.lastCase},
                         {"since_ms", toMillis(progress.since)},
                         {"records", progress.records},
                         {"gross", formatAmounts(progress.gross)},
                         {"cases_closed", progress.casesClosed},
                         {"flagged_cases", progress.flaggedCases},
                         {"days", days},
                         {"config", progress.config}}),
                   id);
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
    return m_database.value<bool>("SELECT 1 FROM withdrawn_records WHERE withdrawal NOT IN "
                                  "(SELECT id FROM withdrawals WHERE state IN ('done', 'due'))");
}

std::int64_t WithdrawalTable::recordCount()
{
    return m_database.value<std::int64_t>("SELECT sum(last_record - first_record + 1) FROM withdrawn_records");
}

std::int64_t WithdrawalTable::generation()
{
    return m_database.value<std::int64_t>("SELECT count(*) FROM withdrawn_records");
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
