#pragma once

#include "core/api/values/decision.h"
#include "core/model/money.h"
#include "core/model/reason.h"
#include "core/store/tables/auditlog.h"

#include <optional>

namespace fenhao {

class Database;

class DecisionTable
{
public:
    explicit DecisionTable(Database &database)
        : m_database(database)
    {}

    /// Throws Failure if there is none.
    Decision read(std::int64_t id);

    /// Stores the decision, and sets its id if it is new.
    void save(Decision &decision);

    /// The amount at risk that an automatic rule has decided for a day.
    Money ruleSum(const std::string &rule, Day day, Currency currency);
    void setRuleSum(const std::string &rule, Day day, const Money &sum);

private:
    Database &m_database;
};

} // namespace fenhao
