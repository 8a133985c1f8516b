#pragma once

#include "core/base/result.h"
#include "core/files/manifest.h"
#include "core/store/records/recordblock.h"

namespace fenhao {

class Database;

/// Thrown when records are needed from an archive that is missing, unreadable or changed.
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
    /// Whether the workspace has dropped its own copy of the records and freed their space.
    bool finished = false;
};

/// Lists the bundles that hold archived days' records. The record log reads from them when an archived record is
/// needed.
class ArchiveTable
{
public:
    explicit ArchiveTable(Database &database);

    /// Stores the row, and sets its id if it is new.
    void save(ArchiveRow &row);
    std::vector<ArchiveRow> all();
    std::optional<ArchiveRow> find(Day day);
    /// Returns the archived days in order. It is far quicker than all(), as a manifest is long.
    std::vector<Day> days();
    /// Returns the path of the day's archive, or an empty string if the day is not archived.
    QString pathOf(Day day);
    bool isUnfinished(Day day);

    /// Returns the archive's stored path or, if it has been moved beside the workspace, the path there.
    QString locate(const ArchiveRow &row) const;
    /// Returns where the file of retired index runs that goes with this archive is to be.
    QString locateIndexFile(std::int64_t archive) const;
    static QString indexFileOf(const QString &archivePath) { return archivePath + QLatin1String(".index"); }
    /// Makes locate() look beside `workspacePath`, for a workspace that is not yet in its final place.
    void lookBeside(const QString &workspacePath) { m_workspacePath = workspacePath; }
    /// Returns the block that starts at `firstRecord`, or null if the archive lacks it. Throws ArchiveAway.
    std::shared_ptr<const OpenBlock> block(std::int64_t archive, RecordNo firstRecord);

private:
    void readFileOf(const ArchiveRow &row, RecordNo firstRecord);

    Database &m_database;
    QString m_workspacePath;
    /// The blocks of the record file that was read last, as a cache.
    std::vector<std::shared_ptr<const OpenBlock>> m_blocks;
};

} // namespace fenhao
