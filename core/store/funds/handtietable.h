#pragma once

#include "core/api/values/funds.h"

#include <map>

namespace fenhao {

class Database;

/// Stores the ties that people make between payouts and bank lines.
class HandTieTable
{
public:
    explicit HandTieTable(Database &database)
        : m_database(database)
    {}

    /// The tie does not count until setInForce(). Returns its number.
    std::int64_t add(const HandTie &tie);
    void setInForce(std::int64_t id, bool isInForce);
    std::optional<HandTie> find(std::int64_t id);
    std::map<std::int64_t, HandTie> inForce();

private:
    Database &m_database;
};

} // namespace fenhao
