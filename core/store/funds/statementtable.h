#pragma once

#include "core/store/funds/movementblock.h"

#include <span>

namespace fenhao {

class Database;

/// Stores banks' and channels' statements with their rows. They count while their import does.
class StatementTable
{
public:
    explicit StatementTable(Database &database)
        : m_database(database)
    {}

    /// Returns the SHA-256 that ties a file's statements and all their rows to its audit entry.
    static std::string digestOf(std::span<const Statement> statements);

    void add(const Statement &statement);
    void add(const MovementBlock &block);
    /// Deletes what an unfinished import has left.
    void remove(std::int64_t importId);

    /// Returns the statements that count, by their first day.
    std::vector<Statement> inForce();
    std::vector<Statement> ofImport(std::int64_t importId);
    /// Returns the format of the channel's statements that count, if it has any.
    std::optional<StatementFormat> formatOf(const std::string &channel);
    /// Returns the imports that have statements, including withdrawn ones.
    std::vector<std::int64_t> importIds();

    /// Selects some of a statement's blocks. Empty members allow any.
    struct Filter
    {
        std::optional<bool> isListed{};
        std::optional<Day> day{};
        std::string batch{};
    };

    /// Returns the ids in the order of the file.
    std::vector<std::int64_t> blocksOf(const Statement &statement, const Filter &filter);
    /// Throws Failure if there is none.
    MovementBlock block(std::int64_t id);
    void forEachRow(const Statement &statement, const Filter &filter,
                    const std::function<void(const Movement &, std::int64_t locator)> &visit);

private:
    Database &m_database;
};

} // namespace fenhao
