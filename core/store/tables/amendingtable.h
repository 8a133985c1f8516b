#pragma once

#include "core/base/instant.h"

#include <QString>

#include <vector>

namespace fenhao {

class Database;

/// The keys from before `until` still follow an earlier configuration, which differs from the applied one from `from`
/// on.
struct RuleLag
{
    std::int64_t config = 0;
    Instant from;
    Instant until;

    bool operator==(const RuleLag &) const = default;
};

/// The work that the engine does in steps between its commits: withdrawals, changes of rules, and the upkeep of the
/// retired index.
class AmendingTable
{
public:
    explicit AmendingTable(Database &database)
        : m_database(database)
    {}

    /// The newest comes first. Where two reach the same key, the older one holds.
    std::vector<RuleLag> lags();
    void save(const RuleLag &lag);
    void remove(const RuleLag &lag);

    /// Whether there is such work, and it is not held.
    bool isDue();
    /// Whether that work may still change the day that ends at `end`.
    bool reaches(Instant end, bool isClosed);

    /// Returns why the work cannot go on, or nothing. An empty `why` lets it be tried again.
    QString heldBecause();
    void setHeld(const QString &why);

private:
    Database &m_database;
};

} // namespace fenhao
