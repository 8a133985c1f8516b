#include "core/store/tables/amendingtable.h"

#include "core/store/sqlite/database.h"

namespace fenhao {

namespace {

RuleLag readLag(SqlStatement &in)
{
    RuleLag lag;
    in.read(lag.config, lag.from, lag.until);
    return lag;
}

} // namespace

std::vector<RuleLag> AmendingTable::lags()
{
    return m_database.all(readLag, "SELECT * FROM rule_lags ORDER BY config DESC");
}

void AmendingTable::save(const RuleLag &lag)
{
    m_database.run("REPLACE INTO rule_lags VALUES (?, ?, ?)", lag.config, lag.from, lag.until);
}

void AmendingTable::remove(const RuleLag &lag)
{
    m_database.run("DELETE FROM rule_lags WHERE config = ?", lag.config);
}

bool AmendingTable::isDue()
{
    return m_database.value<bool>("SELECT amending_held = '' AND (EXISTS (SELECT 1 FROM rule_lags) "
                                  "OR EXISTS (SELECT 1 FROM withdrawals WHERE state = 'due') "
                                  "OR EXISTS (SELECT 1 FROM retirements WHERE NOT done) "
                                  "OR EXISTS (SELECT 1 FROM reunions WHERE state = 'split')) FROM state");
}

bool AmendingTable::reaches(Instant end, bool isClosed)
{
    // Which days a withdrawal changes is known only when it ends, but none of them is closed.
    return m_database.value<bool>("SELECT EXISTS (SELECT 1 FROM rule_lags WHERE from_ms < ?) "
                                  "OR (NOT ? AND EXISTS (SELECT 1 FROM withdrawals WHERE state = 'due'))",
                                  end, isClosed);
}

QString AmendingTable::heldBecause()
{
    return m_database.value<QString>("SELECT amending_held FROM state");
}

void AmendingTable::setHeld(const QString &why)
{
    m_database.run("UPDATE state SET amending_held = ?1 WHERE amending_held <> ?1", why);
}

} // namespace fenhao
