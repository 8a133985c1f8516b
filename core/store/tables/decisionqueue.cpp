#include "core/store/tables/decisionqueue.h"

#include "core/store/sqlite/database.h"

namespace fenhao {

namespace {

DecisionQueue::Step readStep(SqlStatement &in)
{
    DecisionQueue::Step step;
    in.read(step.decision, step.actor, step.note);
    return step;
}

DecisionQueue::Entry readQueued(SqlStatement &in)
{
    DecisionQueue::Entry entry;
    in.read(entry.caseId, entry.revision, entry.reason, entry.note);
    return entry;
}

} // namespace

void DecisionQueue::begin(const Step &step)
{
    m_database.run("REPLACE INTO unfinished_decisions VALUES (?, ?, ?)", step.decision, step.actor, step.note);
    m_database.run("DELETE FROM queued_cases WHERE decision = ?", step.decision);
    m_database.run("INSERT INTO queued_cases (decision, case_id) SELECT decision, id FROM cases WHERE decision = ?",
                   step.decision);
}

void DecisionQueue::add(std::int64_t decision, const Entry &entry)
{
    m_database.run("INSERT INTO queued_cases VALUES (?, ?, ?, ?, ?)", decision, entry.caseId, entry.revision,
                   entry.reason, entry.note);
}

std::optional<DecisionQueue::Step> DecisionQueue::find(std::int64_t decision)
{
    return m_database.first(readStep, "SELECT * FROM unfinished_decisions WHERE decision = ?", decision);
}

std::optional<DecisionQueue::Step> DecisionQueue::oldest()
{
    return m_database.first(readStep, "SELECT * FROM unfinished_decisions ORDER BY decision");
}

std::vector<DecisionQueue::Entry> DecisionQueue::take(std::int64_t decision, std::int64_t most)
{
    std::vector<Entry> entries = m_database.all(
        readQueued,
        "SELECT case_id, revision, reason, note FROM queued_cases WHERE decision = ? ORDER BY case_id LIMIT ?",
        decision, most);
    if (!entries.empty())
        m_database.run("DELETE FROM queued_cases WHERE decision = ? AND case_id <= ?", decision, entries.back().caseId);
    m_database.run("DELETE FROM unfinished_decisions WHERE decision = ?1 AND "
                   "NOT EXISTS (SELECT 1 FROM queued_cases WHERE decision = ?1)",
                   decision);
    return entries;
}

std::int64_t DecisionQueue::size(std::int64_t decision)
{
    return m_database.value<std::int64_t>("SELECT count(*) FROM queued_cases WHERE decision = ?", decision);
}

} // namespace fenhao
