#include "core/store/tables/importtable.h"

#include "core/base/timetext.h"
#include "core/store/funds/statementtable.h"
#include "core/store/sqlite/database.h"

#include <Qt>

namespace fenhao {
namespace {

Coverage readCoverage(SqlStatement &row)
{
    Coverage coverage;
    row.read(coverage.day.channel, coverage.day.day, coverage.side, coverage.importId, coverage.extent);
    return coverage;
}

std::int64_t readId(SqlStatement &row)
{
    return row.take<std::int64_t>();
}

std::set<std::string> takeAccounts(SqlStatement &row)
{
    std::set<std::string> accounts;
    for (const QString &account : row.take<QString>().split(u'\n', Qt::SkipEmptyParts))
        accounts.insert(account.toStdString());
    return accounts;
}

} // namespace

std::int64_t ImportTable::begin(const AuditStamp &act)
{
    for (const std::int64_t id :
         m_database.all(readId, "SELECT id FROM imports WHERE whole = 0 AND at_ms < ?", act.at - std::chrono::days(1)))
        abandon(id);
    m_database.run("INSERT INTO imports VALUES (NULL, 0, '', '', '', '', 0, '', 0, ?, ?, '', '', NULL)", act.at,
                   act.actor);
    return m_database.lastInsertId();
}

void ImportTable::complete(const ImportRow &row)
{
    if (!m_database.value<bool>("SELECT 1 FROM imports WHERE id = ?", row.id))
        m_database.refuse(Database::tr("the import of %1 took more than a day, and was given up").arg(row.path));
    m_database.run("REPLACE INTO imports VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, '', NULL)", row.id,
                   row.held ? 2 : 1, row.path, row.sha256, row.identity, row.format, row.proved, row.kinds, row.records,
                   row.act.at, row.act.actor, row.notes.join(u'\n'));
    for (const Coverage &own : row.coverage)
        m_database.run("INSERT INTO coverage VALUES (?, ?, ?, ?, ?)", own.day.channel, own.day.day, own.side, row.id,
                       own.extent);
    setAccounts(row.id, row.accounts);
    for (const Statement &statement : row.statements)
        StatementTable(m_database).add(statement);
}

void ImportTable::release(std::int64_t id, Instant now)
{
    m_database.run("UPDATE imports SET whole = 1, at_ms = ? WHERE id = ?", now, id);
}

void ImportTable::dropHeld(std::int64_t id)
{
    m_database.run("DELETE FROM coverage WHERE import_id = ?", id);
    m_database.run("UPDATE imports SET whole = 0 WHERE id = ?", id);
    abandon(id);
}

std::optional<std::int64_t> ImportTable::findHeld(const std::string &identity)
{
    return m_database.first(readId, "SELECT id FROM imports WHERE whole = 2 AND identity = ?", identity);
}

void ImportTable::abandon(std::int64_t id)
{
    if (m_database.value<bool>("SELECT 1 FROM imports WHERE id = ? AND whole = 0", id))
        StatementTable(m_database).remove(id);
    m_database.run("DELETE FROM inbox WHERE import_id = (SELECT id FROM imports WHERE id = ? AND whole = 0)", id);
    m_database.run("DELETE FROM imports WHERE id = ? AND whole = 0", id);
}

void ImportTable::addOthers(std::int64_t id, const OtherRows &others)
{
    OtherRows stored = this->others(id);
    for (const auto &[key, added] : others.sums) {
        const OtherRows::Sum &sum = stored.sums[key];
        m_database.run("REPLACE INTO other_rows VALUES (?, ?, ?, ?, ?)", id, key.first, key.second,
                       sum.rows + added.rows, Money{sum.amount + added.amount, key.second});
    }
    m_database.run("DELETE FROM other_rows WHERE import_id = ? AND count = 0", id);
    ChargebackTable(m_database).add(id, others.chargebacks);
}

OtherRows ImportTable::others(std::int64_t id)
{
    OtherRows others;
    for (SqlStatement rows =
             m_database.query("SELECT type, currency, count, amount FROM other_rows WHERE import_id = ?", id);
         rows.next();) {
        std::pair<std::string, Currency> key;
        rows.read(key.first, key.second);
        others.sums[key] = {rows.take<std::int64_t>(), rows.takeMoney(key.second).minor};
    }
    return others;
}

ImportRow ImportTable::read(std::int64_t id)
{
    SqlStatement in =
        m_database.query("SELECT id, path, sha256, identity, format, proved, kinds, records, at_ms, actor, "
                         "notes, withdrawal, whole = 2, accounts FROM imports WHERE id = ?",
                         id);
    if (!in.next())
        m_database.refuse(Database::tr("import %1 is missing").arg(id));
    ImportRow row;
    in.read(row.id, row.path, row.sha256, row.identity, row.format, row.proved, row.kinds, row.records, row.act.at,
            row.act.actor);
    row.notes = in.take<QString>().split(u'\n', Qt::SkipEmptyParts);
    in.read(row.withdrawal, row.held);
    row.accounts = takeAccounts(in);
    row.coverage = m_database.all(readCoverage, "SELECT * FROM coverage WHERE import_id = ?", id);
    row.others = others(id);
    row.statements = StatementTable(m_database).ofImport(id);
    row.others.chargebacks = ChargebackTable(m_database).ofImport(id);
    row.quarantined =
        m_database.value<std::int64_t>("SELECT count(*) FROM quarantine WHERE state = 'open' AND import_id = ?", id);
    return row;
}

std::vector<std::int64_t> ImportTable::withdrawnFrom(const DayKey &day)
{
    return m_database.all(readId,
                          "SELECT DISTINCT id FROM coverage JOIN imports ON id = import_id "
                          "WHERE channel = ? AND day = ? AND withdrawal NOT NULL ORDER BY id",
                          day.channel, day.day);
}

void ImportTable::withdraw(std::int64_t id, std::int64_t withdrawal)
{
    m_database.run("UPDATE imports SET withdrawal = ? WHERE id = ?", withdrawal, id);
    m_database.run("DELETE FROM inbox WHERE import_id = ?", id);
}

void ImportTable::setAccounts(std::int64_t id, const std::set<std::string> &accounts)
{
    std::string text;
    for (const std::string &account : accounts)
        text.append(account).append("\n");
    m_database.run("UPDATE imports SET accounts = ? WHERE id = ?", text, id);
}

std::vector<std::int64_t> ImportTable::withDigest(const std::string &sha256)
{
    return m_database.all(readId, "SELECT id FROM imports WHERE whole = 1 AND withdrawal IS NULL AND sha256 = ?",
                          sha256);
}

std::vector<std::int64_t> ImportTable::withRecords(std::int64_t records)
{
    return m_database.all(readId, "SELECT id FROM imports WHERE whole = 1 AND withdrawal IS NULL AND records = ?",
                          records);
}

std::map<std::string, std::set<std::string>> ImportTable::learnedAccounts()
{
    std::map<std::string, std::set<std::string>> accounts;
    // A bill of several channels does not say which account is whose.
    SqlStatement rows =
        m_database.query("SELECT channel, accounts FROM coverage_in_force JOIN imports ON id = import_id "
                         "WHERE accounts <> '' GROUP BY id HAVING min(channel) = max(channel) ORDER BY id");
    while (rows.next()) {
        const auto channel = rows.take<std::string>();
        accounts.try_emplace(channel, takeAccounts(rows));
    }
    return accounts;
}

std::vector<std::int64_t> ImportTable::wholeIds()
{
    return m_database.all(readId, "SELECT id FROM imports WHERE whole = 1");
}

std::vector<Coverage> ImportTable::coverage(const std::string &channel)
{
    return m_database.all(readCoverage, "SELECT * FROM coverage_in_force WHERE ? IN ('', channel)", channel);
}

std::vector<Coverage> ImportTable::coverage(const DayKey &day)
{
    return m_database.all(readCoverage, "SELECT * FROM coverage_in_force WHERE channel = ? AND day = ?", day.channel,
                          day.day);
}

} // namespace fenhao
