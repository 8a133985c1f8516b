#pragma once

#include "core/api/values/daykey.h"

#include <QString>

#include <vector>

namespace fenhao {

class Database;

/// A line for the team's chat about a day that was compared without being asked.
struct Digest
{
    std::int64_t id = 0;
    Instant at;
    DayKey day;
    QString text;
};

/// Notes how far each part of the daily routine has come, so that a restart repeats and skips nothing.
class ChoreTable
{
public:
    explicit ChoreTable(Database &database)
        : m_database(database)
    {}

    /// Returns nothing for a chore that has never been noted.
    std::string position(const std::string &name);
    void setPosition(const std::string &name, const std::string &position);

    void addDigest(const Digest &digest);
    /// Returns the oldest first.
    std::vector<Digest> digestsAfter(std::int64_t id, Instant since);

private:
    Database &m_database;
};

} // namespace fenhao
