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

    /// Gives a new one its id.
    void save(Decision &decision);

    /// What an automatic rule has decided of a day's cases.
    Money ruleSum(const std::string &rule, Day day, Currency currency);
    void setRuleSum(const std::string &rule, Day day, const Money &sum);

private:
    Database &m_database;
};

} // namespace fenhao
