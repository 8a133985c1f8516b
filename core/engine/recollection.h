#pragma once

#include "core/feeds/parsedrecords.h"
#include "core/matching/matcher.h"
#include "core/store/index/batchlookup.h"
#include "core/store/records/recordset.h"
#include "core/store/recordscan.h"

namespace fenhao {

/// Reads back the stored records of many arriving keys in one pass, in the order of the record log and on every core.
/// One key at a time, each would cost a block of its own, and a bill touches every key of its day.
class Recollection
{
public:
    /// These choose the records of the keys that `keys` has found, or of those in the chunks that are not in memory.
    static std::vector<RecordNo> recordsOf(const BatchLookup &keys);
    static std::vector<RecordNo> recordsOf(const BatchLookup &keys, std::span<const ParsedRecords> chunks,
                                           Matcher &matcher);

    Recollection() = default;
    /// Records never change, so this can be done ahead of time, on another connection.
    Recollection(Workspace &workspace, RecordScan &scan, std::vector<RecordNo> records);
    /// Looks up which of the records have rows. Call it in the transaction in which find() is used.
    void findRows(Workspace &workspace);
    /// `candidates` are the index's entries under the key's hash. Returns nothing unless all of them were read.
    std::optional<Recalled> find(std::string_view packedKey, std::span<const IndexEntry> candidates) const;

private:
    /// Where a record's encoded event lies. The size is zero if the record was not read.
    struct Place
    {
        std::uint32_t offset = 0;
        std::uint16_t size = 0;
        std::uint16_t worker = 0;
    };

    /// What one worker has read. Workers write to these all the time, so each has a cache line to itself.
    struct alignas(64) Share
    {
        std::string packed;
        std::size_t next = 0;
    };

    void keep(std::size_t worker, const StoredRecord &record);

    std::shared_ptr<const RecordRanges> m_withdrawn;
    /// m_records is in ascending order, and m_places is parallel to it.
    std::vector<RecordNo> m_records;
    std::vector<Place> m_places;
    std::vector<Share> m_shares;
    RecordSet m_listed;
    RecordSet m_unlisted;
};

} // namespace fenhao
