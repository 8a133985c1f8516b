#pragma once

#include "core/api/values/page.h"
#include "core/api/values/totals.h"

namespace fenhao {

class Database;

/// The stored Totals. Changes gather in pending(), and flush() adds them to the stored figures and does not overwrite
/// those, so several processes can make changes.
class TotalsTable
{
public:
    explicit TotalsTable(Database &database)
        : m_database(database)
    {}

    Totals &pending() { return m_pending; }
    void flush();

    /// What is stored, without what is pending.
    Totals read(const Scope &scope = {});
    std::map<std::string, std::int64_t> countWaitingByChannel();

private:
    Database &m_database;
    Totals m_pending;
};

} // namespace fenhao
