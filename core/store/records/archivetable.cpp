#include "core/store/records/archivetable.h"

#include "core/base/platform/hostinpath.h"
#include "core/base/sha256.h"
#include "core/base/timetext.h"
#include "core/files/unpacker.h"
#include "core/store/records/recordfile.h"
#include "core/store/sqlite/database.h"

#include <QDir>
#include <QFileInfo>

namespace fenhao {
namespace {

ArchiveRow readRow(SqlStatement &in)
{
    ArchiveRow row;
    in.read(row.id, row.day, row.path, row.manifest, row.finished);
    return row;
}

} // namespace

ArchiveTable::ArchiveTable(Database &database)
    : m_database(database)
    , m_workspacePath(database.path())
{}

void ArchiveTable::save(ArchiveRow &row)
{
    m_database.run("REPLACE INTO archives VALUES (nullif(?, 0), ?, ?, ?, ?)", row.id, row.day, row.path, row.manifest,
                   row.finished);
    row.id = m_database.lastInsertId();
}

std::vector<ArchiveRow> ArchiveTable::all()
{
    return m_database.all(readRow, "SELECT * FROM archives ORDER BY day");
}

std::optional<ArchiveRow> ArchiveTable::find(Day day)
{
    return m_database.first(readRow, "SELECT * FROM archives WHERE day = ?", day);
}

std::vector<Day> ArchiveTable::days()
{
    return m_database.all(
        +[](SqlStatement &row) { return row.take<Day>(); }, "SELECT day FROM archives ORDER BY day");
}

QString ArchiveTable::locateIndexFile(std::int64_t archive) const
{
    ArchiveRow row;
    row.path = indexFileOf(m_database.value<QString>("SELECT path FROM archives WHERE id = ?", archive));
    return locate(row);
}

QString ArchiveTable::pathOf(Day day)
{
    return m_database.value<QString>("SELECT path FROM archives WHERE day = ?", day);
}

bool ArchiveTable::isUnfinished(Day day)
{
    return m_database.value<bool>("SELECT NOT finished FROM archives WHERE day = ?", day);
}

QString ArchiveTable::locate(const ArchiveRow &row) const
{
    const QString beside = QFileInfo(m_workspacePath).dir().filePath(QFileInfo(row.path).fileName());
    return namesAHost(row.path) || (!QFileInfo::exists(row.path) && QFileInfo::exists(beside)) ? beside : row.path;
}

std::shared_ptr<const OpenBlock> ArchiveTable::block(std::int64_t archive, RecordNo firstRecord)
{
    const auto find = [&]() -> std::shared_ptr<const OpenBlock> {
        const auto found = std::ranges::find(m_blocks, firstRecord, &OpenBlock::firstRecord);
        return found == m_blocks.end() ? nullptr : *found;
    };
    const auto row = find() ? std::nullopt : m_database.first(readRow, "SELECT * FROM archives WHERE id = ?", archive);
    if (!row)
        return find();
    if (const Result<void> read = attempt([&] { readFileOf(*row, firstRecord); }); !read) {
        throw ArchiveAway(Database::tr("the records of %1 are archived in %2, which cannot be read: %3")
                              .arg(toQString(formatDay(row->day)), locate(*row), read.error().text));
    }
    return find();
}

void ArchiveTable::readFileOf(const ArchiveRow &row, RecordNo firstRecord)
{
    const Manifest manifest = Manifest::fromText(row.manifest);
    const auto after = manifest.digests.upper_bound(recordfile::nameOf(firstRecord));
    if (after == manifest.digests.begin())
        return;
    const auto &[name, digest] = *std::prev(after);
    Unpacker zip(locate(row));
    const std::string text = zip.seek(name) ? zip.rest(recordfile::kMostBytes) : std::string();
    if (Sha256::of(text) != digest)
        throw Failure(Database::tr("%1 in it is missing or changed").arg(name));
    m_blocks = recordfile::parse(text);
}

} // namespace fenhao
