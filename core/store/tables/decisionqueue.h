#pragma once

#include "core/model/reason.h"

#include <QString>

#include <optional>
#include <vector>

namespace fenhao {

class Database;

/// The cases that have yet to follow their decision. A step of a decision is stored at once, however many cases it has,
/// and they follow in short transactions.
class DecisionQueue
{
public:
    /// Who made, approved, rejected or reversed a decision, and with which note.
    struct Step
    {
        std::int64_t decision = 0;
        QString actor;
        QString note{};
    };

    struct Entry
    {
        std::int64_t caseId = 0;
        /// It is set for a case that has yet to join the decision, which it does only if it is still as it was seen.
        std::optional<std::int64_t> revision{};
        /// A decision from a sheet gives each case its own reason and note.
        std::optional<Reason> reason{};
        QString note{};
    };

    explicit DecisionQueue(Database &database)
        : m_database(database)
    {}

    /// Queues the cases that the decision has, in place of what an earlier step of it has left.
    void begin(const Step &step);
    void add(std::int64_t decision, const Entry &entry);

    std::optional<Step> find(std::int64_t decision);
    std::optional<Step> oldest();
    /// Removes and returns the next entries. The step goes with the last of them.
    std::vector<Entry> take(std::int64_t decision, std::int64_t most);
    std::int64_t size(std::int64_t decision);

private:
    Database &m_database;
};

} // namespace fenhao
