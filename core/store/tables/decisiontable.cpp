#include "core/store/tables/decisiontable.h"

#include "core/store/sqlite/database.h"

namespace fenhao {

Decision DecisionTable::read(std::int64_t id)
{
    SqlStatement row = m_database.query("SELECT * FROM decisions WHERE id = ?", id);
    if (!row.next())
        throw Failure(Database::tr("There is no decision %1.").arg(id), ErrorCode::NotFound);
    Decision decision;
    row.read(decision.id, decision.state, decision.reason, decision.note, decision.rule, decision.made.actor,
             decision.made.at, decision.checker, decision.cases);
    decision.within = Duration(row.take<std::int64_t>());
    row.read(decision.refundNo);
    return decision;
}

void DecisionTable::save(Decision &decision)
{
    m_database.run("REPLACE INTO decisions VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", decision.id,
                   decision.state, decision.reason, decision.note, decision.rule, decision.made.actor, decision.made.at,
                   decision.checker, decision.cases, decision.within.count(), decision.refundNo);
    decision.id = m_database.lastInsertId();
}

Money DecisionTable::ruleSum(const std::string &rule, Day day, Currency currency)
{
    SqlStatement row =
        m_database.query("SELECT at_risk FROM rule_sums WHERE (rule, day, currency) = (?, ?, ?)", rule, day, currency);
    return row.next() ? row.takeMoney(currency) : Money{0, currency};
}

void DecisionTable::setRuleSum(const std::string &rule, Day day, const Money &sum)
{
    m_database.run("REPLACE INTO rule_sums VALUES (?, ?, ?, ?)", rule, day, sum.currency, sum);
}

} // namespace fenhao
