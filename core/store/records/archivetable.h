#pragma once

#include "core/base/result.h"
#include "core/files/manifest.h"
#include "core/store/records/recordblock.h"

namespace fenhao {

class Database;

/// Records were wanted from an archive that is not where it was left, or not as it was.
class ArchiveAway : public Failure
{
public:
    using Failure::Failure;
};

struct ArchiveRow
{
    std::int64_t id = 0;
    Day day;
    QString path;
    std::string manifest;
    /// The workspace has given up its records, and their space.
    bool finished = false;
};

/// The bundles that hold archived days' records. The journal reads them when a late record or a person asks.
class ArchiveTable
{
public:
    explicit ArchiveTable(Database &database);

    /// Gives a new one its id.
    void save(ArchiveRow &row);
    std::vector<ArchiveRow> all();
    std::optional<ArchiveRow> find(Day day);
    /// Empty unless the day is archived.
    QString pathOf(Day day);
    bool isUnfinished(Day day);

    /// Where it was left or, failing that, under the same name beside the workspace.
    QString locate(const ArchiveRow &row) const;
    /// For a workspace that is not yet where it will be.
    void lookBeside(const QString &workspacePath) { m_workspacePath = workspacePath; }
    /// Null if the archive does not have it. Throws ArchiveAway.
    std::shared_ptr<const OpenBlock> block(std::int64_t archive, RecordNo firstRecord);

private:
    void readFileOf(const ArchiveRow &row, RecordNo firstRecord);

    Database &m_database;
    QString m_workspacePath;
    /// Those of the file that was read last.
    std::vector<std::shared_ptr<const OpenBlock>> m_blocks;
};

} // namespace fenhao
