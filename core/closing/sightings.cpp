#include "core/closing/sightings.h"

#include "core/matching/watermarks.h"
#include "core/model/eventcodec.h"
#include "core/store/workspace.h"

namespace fenhao {
namespace {

constexpr std::int64_t kUsualRecordsPerBlock = 130;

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
    , m_ttl(channel.ttl)
    , m_carry(channel.bill.carry)
    , m_calendar(channel)
    , m_lateAfter(lateAfter)
    , m_recordReader(workspace)
    , m_runs(IndexRun::all(workspace.database(), IndexName::Keys))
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
    return blocks;
}

KeySorter::Tag Sightings::tagOf(const StoredRecord &record, Instant arrived) const
{
    Day day = m_calendar.dayOf(record.event->time);
    Sighting::Way way = Sighting::Way::Recheck;
    if (record.origin.kind == OriginKind::Import) {
        way = Sighting::Way::File;
        if (const auto days = m_daysOfImports.find(record.origin.importId); days != m_daysOfImports.end())
            day = nearest(days->second, day);
    } else if (record.origin.kind != OriginKind::Recheck) {
        const bool late = record.number > m_lateAfter || m_calendar.dayOf(arrived - m_ttl) > day;
        way = late ? Sighting::Way::LateFeed : Sighting::Way::Feed;
    }
    return {record.number, static_cast<std::int32_t>(day.time_since_epoch().count()), static_cast<std::uint16_t>(way)};
}

void Sightings::forEachKey(const Visit &visit, const ProgressReport &progress)
{
    const std::vector<RecordNo> blocks = blocksAround();
    KeySorter sorter(std::ssize(blocks) * kUsualRecordsPerBlock);
    KeySorter::Writer writer(sorter);

    // In a backlog, how far the stream had come stands in for the time of arrival, as it does in the engine.
    Watermarks watermarks({});
    Watermarks::Channel &marks = watermarks.channel(m_day.channel, {});
    const RecordReader::Visit keep = [&](const StoredRecord &record) {
        if (!record.event || record.event->key.channel != m_day.channel)
            return;
        const Event &event = *record.event;
        const Origin &origin = record.origin;
        writer.add(event, tagOf(record,
                                origin.backlog ? marks.side(event.side).mark.value_or(event.time) : origin.receivedAt));
        if (origin.kind == OriginKind::Feed)
            marks.advance(event.side, event.time, origin.receivedAt);
    };
    const ProgressReport reading = stepOf(progress, 0, 2);
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        const std::shared_ptr<const OpenBlock> block = m_workspace.recordLog().blockOf(blocks[i]);
        for (RecordNo number = blocks[i]; block->holds(number); ++number)
            m_recordReader.visit(*block, number, keep);
        reading(static_cast<std::int64_t>(i), std::ssize(blocks));
    }
    writer.finish();

    std::vector<Sighting> sightings;
    const KeySorter::Visit handOver = [&](std::span<const Event> events, std::span<const KeySorter::Tag> tags) {
        sightings.clear();
        std::ranges::transform(events, tags, std::back_inserter(sightings), sightingOf);
        visit(sightings);
    };
    for (std::size_t partition = 0; partition < sorter.partitions(); ++partition) {
        sorter.visit(partition, handOver);
        stepOf(progress, 1, 2)(static_cast<std::int64_t>(partition), static_cast<std::int64_t>(sorter.partitions()));
    }
}

std::span<const Sighting> Sightings::completed(KeyView key, std::span<const Sighting> known)
{
    std::vector<RecordNo> candidates;
    for (const IndexRun &run : m_runs)
        run.find(m_workspace.database(), hashOfKey(key), kWholeHash, candidates);
    std::erase_if(candidates, [known](RecordNo record) {
        return std::ranges::binary_search(known, record, {}, &Sighting::record);
    });

    m_packed.clear();
    std::vector<KeySorter::Tag> tags;
    m_recordReader.visitKey(key, candidates, [&](const StoredRecord &record) {
        eventcodec::appendFacts(m_packed, *record.event);
        tags.push_back(tagOf(record, record.origin.backlog ? record.event->time : record.origin.receivedAt));
    });
    m_completed.assign(known.begin(), known.end());
    std::string_view rest = m_packed;
    for (const KeySorter::Tag &tag : tags)
        m_completed.push_back(sightingOf(eventcodec::takeFacts(rest, key), tag));
    return m_completed;
}

} // namespace fenhao
