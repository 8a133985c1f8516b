#pragma once

#include "core/store/index/batchlookup.h"
#include "core/store/records/archivetable.h"
#include "core/store/tables/retirementtable.h"

namespace fenhao {

/// Searches the old runs of the indexes, which lie in files beside the archives.
///
/// No daily job may read them all, so a key is looked for there only if something points to it: an event with a time of
/// those days, a revocation, or a bridged record among the key's entries in the workspace. A key that has such entries
/// and no bridged one has no retired entries.
///
/// It sees the retirements as they were when it was made. Each search throws ArchiveAway if a file that it needs is
/// missing or changed.
class RetiredIndex
{
public:
    RetiredIndex(Database &database, const ArchiveTable &archives);
    ~RetiredIndex();
    Q_DISABLE_COPY_MOVE(RetiredIndex)

    bool isEmpty() const { return m_files.empty(); }
    /// Whether events of this time may be of retired keys.
    bool reaches(Instant time) const { return time < m_until; }
    /// Whether the event's key has to be looked for here if the workspace has no entry for it.
    bool mayHave(IndexHash hash, const Event &event)
    {
        return !isEmpty() && (reaches(event.time) || event.status == Status::Revoked || isOutlier(hash));
    }

    bool isBridged(RecordNo record);
    bool isBridged(std::span<const RecordNo> records);
    /// Marks records as bridged, inside a write transaction.
    void bridge(const RecordSet &records);

    /// Returns the retired records under a hash, in ascending order.
    std::vector<RecordNo> find(IndexName index, IndexHash hash, IndexHash mask = kWholeHash);
    /// Adds those to the `records` that the workspace has under the hash, if it has none or a bridged one. Returns
    /// whether there were any.
    bool complete(IndexName index, IndexHash hash, std::vector<RecordNo> &records);

    /// Visits the records of many keys, wherever their entries are. A key that the workspace has no entry for is looked
    /// for here only if it is among the `old` ones. Both lists get sorted.
    void forEachRecord(std::span<IndexHash> keys, std::span<IndexHash> old,
                       const std::function<void(RecordNo record, bool isRetired)> &visit);
    /// Opens each file in turn.
    void forEachFile(const std::function<void(Database &)> &visit);

    /// Opens a retirement's file, and checks that it has the right runs.
    static std::unique_ptr<Database> open(const Retirement &retirement, const ArchiveTable &archives);
    /// Creates the tables of such a file.
    static void createTables(Database &file);

private:
    struct File
    {
        Retirement retirement;
        std::unique_ptr<Database> database{};
        EnumArray<IndexName, std::vector<IndexRun>> runs{};
    };

    bool isOutlier(IndexHash hash);
    void use(File &file, const std::function<void(Database &)> &read);

    Database &m_database;
    const ArchiveTable &m_archives;
    /// The newest comes first.
    std::vector<File> m_files;
    Instant m_until = Instant::min();
    std::optional<std::vector<IndexHash>> m_outliers;
    std::unordered_map<std::int64_t, std::optional<SpanBits>> m_bridged;
};

} // namespace fenhao
