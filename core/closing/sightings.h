#pragma once

#include "core/base/progress.h"
#include "core/config/calendar.h"
#include "core/sorting/keysorter.h"
#include "core/store/index/indexrun.h"
#include "core/store/index/retiredindex.h"
#include "core/store/recordreader.h"
#include "core/store/tables/importtable.h"

namespace fenhao {

/// An event, with how it came to be known.
struct Sighting
{
    enum class Way : std::uint8_t { Feed, LateFeed, Recheck, File };

    Event event;
    RecordNo record = 0;
    Way way = Way::Feed;
    /// A file's row is on a day that its file is for, and any other event on that of its time.
    Day day;
};

/// Gathers from the record log what a day's comparison looks at. Use it inside a transaction.
class Sightings
{
public:
    using Visit = std::function<void(std::size_t worker, std::span<const Sighting>)>;

    /// A feed's record is late if it came more than the TTL after the cut-off, or after the record `lateAfter`.
    Sightings(Workspace &workspace, DayKey day, const ChannelConfig &channel, RecordNo lateAfter);

    /// Visits each key that is in the day's files or was streamed around the day, with those sightings. The calls come
    /// from shareOut()'s workers, several at once. They are in the order of the keys' hashes, so the first are a fair
    /// sample.
    void forEachKey(const Visit &visit, const ProgressReport &progress);
    /// Returns `known` and every other sighting of the key, from any day. The result lasts until the next call.
    std::span<const Sighting> completed(KeyView key, std::span<const Sighting> known = {});

private:
    std::vector<RecordNo> blocksAround() const;
    void findLateBacklog(std::span<const RecordNo> blocks);
    KeySorter::Tag tagOf(const StoredRecord &record, const Calendar &calendar) const;

    Workspace &m_workspace;
    DayKey m_day;
    const ChannelConfig &m_channel;
    Duration m_ttl;
    Duration m_carry;
    Calendar m_calendar;
    RecordNo m_lateAfter;
    /// The record with which each side's stream passed the TTL after the day's end.
    PerSide<std::optional<RecordNo>> m_passedAt;
    RecordReader m_recordReader;
    std::vector<IndexRun> m_runs;
    RetiredIndex m_retired;
    std::map<std::int64_t, std::set<Day>> m_daysOfImports;

    std::string m_packed;
    std::vector<Sighting> m_completed;
};

} // namespace fenhao
