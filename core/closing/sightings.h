#pragma once

#include "core/base/progress.h"
#include "core/config/calendar.h"
#include "core/sorting/keysorter.h"
#include "core/store/index/indexrun.h"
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
    using Visit = std::function<void(std::span<const Sighting>)>;

    /// A feed's record is late if it came more than the TTL after the cut-off, or after the record `lateAfter`.
    Sightings(Workspace &workspace, DayKey day, const ChannelConfig &channel, RecordNo lateAfter);

    /// Visits each key that is in the day's files or was streamed around the day, with those sightings.
    void forEachKey(const Visit &visit, const ProgressReport &progress);
    /// Returns `known` and every other sighting of the key, from any day. The result lasts until the next call.
    std::span<const Sighting> completed(KeyView key, std::span<const Sighting> known = {});

private:
    std::vector<RecordNo> blocksAround() const;
    KeySorter::Tag tagOf(const StoredRecord &record, Instant arrived) const;

    Workspace &m_workspace;
    DayKey m_day;
    Duration m_ttl;
    Duration m_carry;
    Calendar m_calendar;
    RecordNo m_lateAfter;
    RecordReader m_recordReader;
    std::vector<IndexRun> m_runs;
    std::map<std::int64_t, std::set<Day>> m_daysOfImports;

    std::string m_packed;
    std::vector<Sighting> m_completed;
};

} // namespace fenhao
