#include "core/store/index/retiredindex.h"

#include "core/store/sqlite/database.h"

#include <QFileInfo>

namespace fenhao {

namespace {

[[noreturn]] void refuseIndexFile(const QString &path, const QString &cause)
{
    throw ArchiveAway(
        Database::tr("the index of some archived days is in %1, which cannot be read: %2").arg(path, cause));
}

} // namespace

RetiredIndex::RetiredIndex(Database &database, const ArchiveTable &archives)
    : m_database(database)
    , m_archives(archives)
{
    for (Retirement &retirement : RetirementTable(database).all()) {
        if (!retirement.done)
            continue;
        m_until = std::max(m_until, retirement.until);
        m_files.push_back({std::move(retirement)});
    }
}

RetiredIndex::~RetiredIndex() = default;

void RetiredIndex::createTables(Database &file)
{
    file.runScript(R"sql(
CREATE TABLE index_runs (
    id INTEGER PRIMARY KEY, index_name TEXT NOT NULL, entries INTEGER NOT NULL,
    first_record INTEGER NOT NULL, last_record INTEGER NOT NULL, page_bits INTEGER NOT NULL,
    filter_bytes INTEGER NOT NULL, complete INTEGER NOT NULL
);
CREATE TABLE index_pages (id INTEGER PRIMARY KEY, entries BLOB NOT NULL);
CREATE TABLE index_filters (id INTEGER PRIMARY KEY, bits BLOB NOT NULL);
CREATE TABLE bridged_records (span INTEGER PRIMARY KEY, bits BLOB NOT NULL); -- those that lead to these runs
)sql");
}

std::unique_ptr<Database> RetiredIndex::open(const Retirement &retirement, const ArchiveTable &archives)
{
    const QString path = archives.locateIndexFile(retirement.archive);
    if (!QFileInfo(path).isFile())
        refuseIndexFile(path, Database::tr("there is no such file"));
    std::unique_ptr<Database> file;
    const Result<void> opened = attempt([&] {
        file = std::make_unique<Database>(path);
        file->runScript("PRAGMA trusted_schema = OFF; PRAGMA query_only = ON; PRAGMA cache_size = -256");
        std::vector<IndexRun> runs;
        for (const IndexName index : allOf<IndexName>())
            std::ranges::move(IndexRun::all(*file, index), std::back_inserter(runs));
        if (IndexRun::describe(std::move(runs)) != retirement.runs)
            throw Failure(Database::tr("it is not the file that was written then"));
    });
    if (!opened)
        refuseIndexFile(path, opened.error().text);
    return file;
}

void RetiredIndex::use(File &file, const std::function<void(Database &)> &read)
{
    const bool isNew = !file.database;
    if (isNew)
        file.database = open(file.retirement, m_archives);
    try {
        for (const IndexName index : allOf<IndexName>()) {
            if (isNew)
                file.runs[index] = IndexRun::all(*file.database, index);
        }
        read(*file.database);
    } catch (const Failure &failure) {
        // A damaged file must not stop the engine, as a damaged workspace would.
        refuseIndexFile(std::exchange(file.database, nullptr)->path(), QString::fromUtf8(failure.what()));
    }
}

void RetiredIndex::forEachFile(const std::function<void(Database &)> &visit)
{
    for (File &file : m_files)
        use(file, visit);
}

bool RetiredIndex::isOutlier(IndexHash hash)
{
    if (!m_outliers)
        m_outliers = RetirementTable(m_database).outliers();
    return std::ranges::binary_search(*m_outliers, hash);
}

bool RetiredIndex::isBridged(RecordNo record)
{
    if (isEmpty())
        return false;
    const auto [span, isNew] = m_bridged.try_emplace(SpanBits::spanOf(record));
    std::optional<SpanBits> &bits = span->second;
    if (isNew)
        bits = RetirementTable(m_database).bridgedIn(span->first);
    return bits && bits->contains(record);
}

bool RetiredIndex::isBridged(std::span<const RecordNo> records)
{
    return std::ranges::any_of(records, [this](RecordNo record) { return isBridged(record); });
}

void RetiredIndex::bridge(const RecordSet &records)
{
    RetirementTable(m_database).addBridged(records);
    for (const auto &[span, bits] : records.spans())
        m_bridged.erase(span);
}

std::vector<RecordNo> RetiredIndex::find(IndexName index, IndexHash hash, IndexHash mask)
{
    std::vector<RecordNo> records;
    for (File &file : m_files) {
        const std::size_t known = records.size();
        use(file, [&](Database &database) {
            for (const IndexRun &run : file.runs[index])
                run.find(database, hash, mask, records);
        });
        if (index == IndexName::Keys && mask == kWholeHash && records.size() > known &&
            !isBridged(std::span(records).subspan(known)))
            break;
    }
    std::ranges::sort(records);
    return records;
}

bool RetiredIndex::complete(IndexName index, IndexHash hash, std::vector<RecordNo> &records)
{
    if (!records.empty() && !isBridged(records))
        return false;
    const std::vector<RecordNo> retired = find(index, hash);
    records.insert(records.end(), retired.begin(), retired.end());
    std::ranges::sort(records);
    return !retired.empty();
}

void RetiredIndex::forEachRecord(std::span<IndexHash> keys, std::span<IndexHash> old,
                                 const std::function<void(RecordNo record, bool isRetired)> &visit)
{
    if (!isEmpty())
        std::ranges::sort(old);
    BatchLookup::forEachShare(m_database, IndexName::Keys, keys, [&](const BatchLookup &found) {
        for (const IndexEntry &entry : found.entries())
            visit(entry.record, false);
        for (const IndexHash hash : isEmpty() ? std::span<const IndexHash>() : found.hashes()) {
            const std::span<const IndexEntry> own = found.entriesOf(hash);
            const bool goesOn =
                own.empty()
                    ? std::ranges::binary_search(old, hash)
                    : std::ranges::any_of(own, [this](const IndexEntry &entry) { return isBridged(entry.record); });
            for (const RecordNo record : goesOn ? find(IndexName::Keys, hash) : std::vector<RecordNo>())
                visit(record, true);
        }
    });
}

} // namespace fenhao
