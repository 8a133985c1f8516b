#include "core/closing/sightings.h"

#include "core/base/cores.h"
#include "core/matching/watermarks.h"
#include "core/model/eventcodec.h"
#include "core/store/recordscan.h"
#include "core/store/workspace.h"

#include <deque>

namespace fenhao {
namespace {

Sighting sightingOf(const Event &event, const KeySorter::Tag &tag)
{
    return {event, tag.record, static_cast<Sighting::Way>(tag.flags), Day(std::chrono::days(tag.day))};
}

Day nearest(const std::set<Day> &days, Day day)
{
    const auto after = days.lower_bound(day);
    if (after == days.end())
        return *days.rbegin();
    return after == days.begin() || *after - day <= day - *std::prev(after) ? *after : *std::prev(after);
}

} // namespace

Sightings::Sightings(Workspace &workspace, DayKey day, const ChannelConfig &channel, RecordNo lateAfter)
    : m_workspace(workspace)
    , m_day(std::move(day))
    , m_channel(channel)
    , m_ttl(channel.ttl)
    , m_carry(channel.bill.carry)
    , m_calendar(channel)
    , m_lateAfter(lateAfter)
    , m_recordReader(workspace)
    , m_runs(IndexRun::all(workspace.database(), IndexName::Keys))
    , m_retired(workspace.database(), workspace.archives())
{
    for (const Coverage &coverage : workspace.imports().coverage(m_day.channel))
        m_daysOfImports[coverage.importId].insert(coverage.day.day);
}

std::vector<RecordNo> Sightings::blocksAround() const
{
    RecordLog &recordLog = m_workspace.recordLog();
    const Instant start = m_calendar.startOf(m_day.day);
    const Instant end = m_calendar.endOf(m_day.day);
    const std::vector<RecordNo> own = recordLog.streamedBetween(start, end - Duration(1));
    std::vector<RecordNo> blocks = recordLog.streamedBetween(start - m_carry, end + m_carry);
    // The margins only save a search for keys at the day's edges, which is not worth opening another day's archive for.
    std::erase_if(
        blocks, [&](RecordNo first) { return !std::ranges::binary_search(own, first) && recordLog.isArchived(first); });
    for (const auto &[id, days] : m_daysOfImports) {
        if (days.contains(m_day.day))
            std::ranges::copy(recordLog.imported(id), std::back_inserter(blocks));
    }
    std::ranges::sort(blocks);
    return blocks;
}

/// In a backlog, how far the stream had come stands in for the time of arrival, as it does in the engine. Only blocks
/// that reach past the limit can carry it there.
void Sightings::findLateBacklog(std::span<const RecordNo> blocks)
{
    const Instant limit = m_calendar.endOf(m_day.day) + m_ttl;
    Watermarks watermarks({});
    Watermarks::Channel &marks = watermarks.channel(m_day.channel, {});
    const RecordReader::Visit follow = [&](const StoredRecord &record) {
        if (!record.event || record.event->key.channel != m_day.channel || record.origin.kind != OriginKind::Feed)
            return;
        const Side side = record.event->side;
        marks.advance(side, record.event->time, record.origin.receivedAt);
        if (!m_passedAt[side] && marks.side(side).mark >= limit)
            m_passedAt[side] = record.number;
    };
    for (const RecordNo first : m_workspace.recordLog().streamedBetween(limit, m_calendar.endOf(m_day.day) + m_carry)) {
        if (std::ranges::binary_search(blocks, first))
            m_recordReader.visitBlock(first, follow);
    }
}

KeySorter::Tag Sightings::tagOf(const StoredRecord &record, const Calendar &calendar) const
{
    Day day = calendar.dayOf(record.event->time);
    const Origin &origin = record.origin;
    Sighting::Way way = Sighting::Way::Recheck;
    if (origin.kind == OriginKind::Import) {
        way = Sighting::Way::File;
        if (const auto days = m_daysOfImports.find(origin.importId); days != m_daysOfImports.end())
            day = nearest(days->second, day);
    } else if (origin.kind != OriginKind::Recheck) {
        const bool afterCutOff =
            origin.backlog ? day <= m_day.day && record.number > m_passedAt[record.event->side].value_or(record.number)
                           : calendar.dayOf(origin.receivedAt - m_ttl) > day;
        way = afterCutOff || record.number > m_lateAfter ? Sighting::Way::LateFeed : Sighting::Way::Feed;
    }
    return {record.number, static_cast<std::int32_t>(day.time_since_epoch().count()), static_cast<std::uint16_t>(way)};
}

void Sightings::forEachKey(const Visit &visit, const ProgressReport &progress)
{
    const std::vector<RecordNo> blocks = blocksAround();
    findLateBacklog(blocks);
    KeySorter sorter(std::ssize(blocks) * kUsualRecordsOfABlock);
    KeySorter::Writers writers(sorter);
    std::deque<Calendar> calendars;
    while (calendars.size() < workerCount())
        calendars.emplace_back(m_channel);
    const RecordScan::Visit keep = [&](std::size_t worker, const StoredRecord &record) {
        if (record.event && record.event->key.channel == m_day.channel)
            writers.add(worker, *record.event, tagOf(record, calendars[worker]));
    };
    RecordScan(m_workspace).visitBlocks(blocks, keep, stepOf(progress, 0, 2));
    writers.finish();

    const auto visitPartition = [&](std::size_t worker, std::size_t partition) {
        std::vector<Sighting> sightings;
        sorter.visit(partition, [&](std::span<const Event> events, std::span<const KeySorter::Tag> tags) {
            sightings.clear();
            std::ranges::transform(events, tags, std::back_inserter(sightings), sightingOf);
            visit(worker, sightings);
        });
    };
    shareOut(sorter.partitions(), visitPartition, stepOf(progress, 1, 2));
}

std::span<const Sighting> Sightings::completed(KeyView key, std::span<const Sighting> known)
{
    std::vector<RecordNo> candidates;
    for (const IndexRun &run : m_runs)
        run.find(m_workspace.database(), hashOfKey(key), kWholeHash, candidates);
    m_retired.complete(IndexName::Keys, hashOfKey(key), candidates);
    std::erase_if(candidates, [known](RecordNo record) {
        return std::ranges::binary_search(known, record, {}, &Sighting::record);
    });

    m_packed.clear();
    std::vector<KeySorter::Tag> tags;
    m_recordReader.visitKey(key, candidates, [&](const StoredRecord &record) {
        eventcodec::appendFacts(m_packed, *record.event);
        tags.push_back(tagOf(record, m_calendar));
    });
    m_completed.assign(known.begin(), known.end());
    std::string_view rest = m_packed;
    for (const KeySorter::Tag &tag : tags)
        m_completed.push_back(sightingOf(eventcodec::takeFacts(rest, key), tag));
    return m_completed;
}

} // namespace fenhao
