#include "core/store/importtable.h"

#include "core/formats/timetext.h"
#include "core/store/database.h"

namespace fenhao {
namespace {

Coverage readCoverage(Statement &row)
{
    Coverage coverage;
    row.read(coverage.day.channel, coverage.day.day, coverage.side, coverage.importId);
    return coverage;
}

std::int64_t readId(Statement &row)
{
    return row.take<std::int64_t>();
}

} // namespace

std::string DayKey::subject() const
{
    return "day " + formatDay(day) + ' ' + channel;
}

std::string ImportRow::describeCoverage() const
{
    std::set<std::string> parts;
    for (const Coverage &own : coverage)
        parts.insert(formatDay(own.day.day) + ' ' + own.day.channel + ' ' + std::string(nameOf(own.side)));
    std::string text;
    for (const std::string &part : parts)
        text.append(text.empty() ? "" : ", ").append(part);
    return text;
}

std::int64_t ImportTable::begin(const Act &act)
{
    for (const std::int64_t id :
         m_database.all(readId, "SELECT id FROM imports WHERE whole = 0 AND at_ms < ?", act.at - std::chrono::days(1)))
        abandon(id);
    m_database.run("INSERT INTO imports VALUES (NULL, 0, '', '', '', '', 0, '', 0, ?, ?, '')", act.at, act.actor);
    return m_database.lastInsertId();
}

void ImportTable::complete(const ImportRow &row)
{
    if (!m_database.value<bool>("SELECT 1 FROM imports WHERE id = ?", row.id))
        m_database.refuse(Database::tr("the import of %1 took more than a day, and was given up").arg(row.path));
    m_database.run("REPLACE INTO imports VALUES (?, 1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row.id, row.path, row.sha256,
                   row.identity, row.format, row.proved, row.kinds, row.records, row.act.at, row.act.actor,
                   row.notes.join(u'\n'));
    for (const Coverage &own : row.coverage)
        m_database.run("INSERT INTO coverage VALUES (?, ?, ?, ?)", own.day.channel, own.day.day, own.side, row.id);
}

void ImportTable::abandon(std::int64_t id)
{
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
}

OtherRows ImportTable::others(std::int64_t id)
{
    OtherRows others;
    for (Statement rows =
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
    Statement in = m_database.query("SELECT id, path, sha256, identity, format, proved, kinds, records, at_ms, actor, "
                                    "notes FROM imports WHERE id = ?",
                                    id);
    if (!in.next())
        m_database.refuse(Database::tr("import %1 is missing").arg(id));
    ImportRow row;
    in.read(row.id, row.path, row.sha256, row.identity, row.format, row.proved, row.kinds, row.records, row.act.at,
            row.act.actor);
    row.notes = in.take<QString>().split(u'\n', Qt::SkipEmptyParts);
    row.coverage = m_database.all(readCoverage, "SELECT * FROM coverage WHERE import_id = ?", id);
    row.others = others(id);
    row.quarantined =
        m_database.value<std::int64_t>("SELECT count(*) FROM quarantine WHERE state = 'open' AND import_id = ?", id);
    return row;
}

std::optional<std::int64_t> ImportTable::findSame(const std::string &identity)
{
    return m_database.first(readId, "SELECT id FROM imports WHERE whole = 1 AND identity = ?", identity);
}

std::vector<std::int64_t> ImportTable::wholeIds()
{
    return m_database.all(readId, "SELECT id FROM imports WHERE whole = 1");
}

std::vector<Coverage> ImportTable::coverage(const std::string &channel)
{
    return m_database.all(readCoverage, "SELECT * FROM coverage WHERE ? IN ('', channel)", channel);
}

std::vector<Coverage> ImportTable::coverage(const DayKey &day)
{
    return m_database.all(readCoverage, "SELECT * FROM coverage WHERE channel = ? AND day = ?", day.channel, day.day);
}

} // namespace fenhao
