#include "core/engine/rejudging.h"

#include "core/base/cores.h"
#include "core/matching/staging.h"
#include "core/model/eventcodec.h"
#include "core/sorting/keysorter.h"
#include "core/store/index/retiredindex.h"
#include "core/store/workspace.h"

namespace fenhao {

namespace {

// Filing a key with a row takes about as long as reading this many records.
constexpr std::int64_t kRecordsPerRow = 20;

} // namespace

void Rejudging::begin(Workspace &workspace, std::int64_t version)
{
    WorkspaceState state = workspace.state();
    const Config wanted = workspace.configs().read(version);
    for (RuleLag lag : workspace.amending().lags()) {
        lag.from = ruleChangeBetween(workspace.configs().read(lag.config), wanted).from;
        workspace.amending().save(lag);
    }
    const RuleChange change = ruleChangeBetween(workspace.configs().read(state.appliedConfig), wanted);
    if (!change.channels.empty())
        workspace.amending().save({state.appliedConfig, change.from, change.until});
    state.appliedConfig = version;
    workspace.setState(state);
}

Rejudging::Rejudging(Workspace &workspace, const RuleLag &lag)
    : m_workspace(workspace)
    , m_lag(lag)
    , m_before(workspace.configs().read(lag.config))
    , m_after(workspace.configs().read(workspace.state().appliedConfig))
    , m_change(ruleChangeBetween(m_before.config(), m_after.config()))
    , m_scan(workspace)
{
    // The keys that an older lag still has are left to that one.
    for (const RuleLag &other : workspace.amending().lags()) {
        if (other.config < lag.config)
            m_change.from = std::max(m_change.from, other.until);
    }
}

void Rejudging::step(std::int64_t size, Instant now)
{
    if (m_lag.until > m_change.from)
        m_lag.until = refile(m_change.reachesPlainKeys ? nextEvents(size) : nextRows(size), size, now);
    if (m_lag.until > m_change.from)
        m_workspace.amending().save(m_lag);
    else
        m_workspace.amending().remove(m_lag);
}

Rejudging::Slice Rejudging::nextRows(std::int64_t size)
{
    const std::int64_t count = size / kRecordsPerRow + 1;
    const std::vector<std::pair<Instant, Key>> rows =
        m_workspace.keys().latestBefore(m_change.from, m_lag.until, count);
    Slice slice{std::ssize(rows) < count ? m_change.from : std::ranges::min(rows).first};
    for (const auto &[time, key] : rows) {
        if (m_change.channels.contains(key.channel))
            slice.keys.emplace_back(time, hashOfKey(key.view()));
    }
    return slice;
}

Rejudging::Slice Rejudging::nextEvents(std::int64_t size)
{
    RecordLog &recordLog = m_workspace.recordLog();
    for (const auto &block : recordLog.latestBetween(m_change.from, m_lag.until - Duration(1), m_lastListed))
        m_blocks.push(block);
    m_lastListed = recordLog.end();

    const auto isNextKnown = [this] {
        return !m_agenda.empty() && (m_blocks.empty() || m_agenda.top().first > m_blocks.top().first);
    };
    if (!isNextKnown())
        readBlocks(size / kUsualRecordsOfABlock + 2);

    Slice slice{m_lag.until};
    // Keys with the same time follow the same rules, so they cannot be parted.
    for (; isNextKnown() && (std::ssize(slice.keys) < size || m_agenda.top().first == slice.from); m_agenda.pop())
        slice.from = slice.keys.emplace_back(m_agenda.top()).first;
    if (m_agenda.empty() && m_blocks.empty())
        slice.from = m_change.from;
    return slice;
}

void Rejudging::readBlocks(std::int64_t count)
{
    std::vector<RecordNo> blocks;
    for (; !m_blocks.empty() && std::ssize(blocks) < count; m_blocks.pop())
        blocks.push_back(m_blocks.top().second);
    std::vector<std::vector<Due>> shares(workerCount());
    m_scan.visitBlocks(blocks, [&](std::size_t worker, const StoredRecord &record) {
        const auto &event = record.event;
        if (event && event->time >= m_change.from && event->time < m_lag.until &&
            m_change.channels.contains(event->key.channel))
            shares[worker].emplace_back(event->time, hashOfKey(event->key));
    });
    for (const std::vector<Due> &share : shares) {
        for (const Due &due : share)
            m_agenda.push(due);
    }
}

/// Returns the slice's keys that have to be filed again, the latest first.
std::vector<Rejudging::ChangedKey> Rejudging::changedIn(const Slice &slice)
{
    std::vector<IndexHash> hashes(slice.keys.size());
    std::ranges::transform(slice.keys, hashes.begin(), &Due::second);
    RecordSet records;
    RetiredIndex(m_workspace.database(), m_workspace.archives())
        .forEachRecord(hashes, hashes, [&records](RecordNo record, bool /*isRetired*/) { records.insert(record); });

    KeySorter sorter(2 * std::ssize(hashes));
    KeySorter::Writers writers(sorter);
    RecordSet withRows;
    records.forEachStretch([&](const std::vector<RecordNo> &stretch) {
        withRows.insert(m_workspace.keys().idsAround(stretch));
        m_scan.visitRecords(stretch, [&](std::size_t worker, const StoredRecord &record) {
            if (record.withdrawn == nullptr)
                writers.add(worker, record.indexedEvent(m_workspace.database()), {.record = record.number});
        });
    });
    writers.finish();

    std::vector<ChangedKey> changed;
    std::vector<RecordNo> own;
    const KeySorter::Visit examine = [&](std::span<const Event> events, std::span<const KeySorter::Tag> tags) {
        own.resize(tags.size());
        std::ranges::transform(tags, own.begin(), &KeySorter::Tag::record);
        const bool hasRow =
            std::ranges::any_of(own, [&withRows](RecordNo record) { return withRows.contains(record); });
        if (std::optional<ChangedKey> key = changeOf(events, own, hasRow);
            key && key->time >= slice.from && key->time < m_lag.until)
            changed.push_back(std::move(*key));
    };
    for (std::size_t partition = 0; partition < sorter.partitions(); ++partition)
        sorter.visit(partition, examine);
    std::ranges::sort(changed, std::greater(), &ChangedKey::time);
    return changed;
}

std::optional<Rejudging::ChangedKey> Rejudging::changeOf(std::span<const Event> events,
                                                         const std::vector<RecordNo> &records, bool hasRow)
{
    const KeyView key = events.front().key;
    const ChannelConfig &before = m_before.channel(key.channel);
    const ChannelConfig &after = m_after.channel(key.channel);
    const auto keepsItsDay = [&](Instant time) {
        return m_before.calendar(before).dayOf(time) == m_after.calendar(after).dayOf(time);
    };
    const std::optional<PlainMatch> match =
        hasRow || !plainMatchOf(events, before) ? std::nullopt : plainMatchOf(events, after);
    if (match && keepsItsDay(match->time))
        return std::nullopt;

    const std::optional<KeyRow> stored = match ? std::nullopt : m_workspace.keys().find(key, records);
    const Judgement was = judgeAsStored(events, before, stored);
    const Judgement is = judge(events, after);
    if (was.outcome == is.outcome && was.time == is.time && keepsItsDay(is.time))
        return std::nullopt;
    ChangedKey changed{is.time,        Key::copyOf(key),        {},
                       records.back(), stored ? stored->id : 0, match ? 1 : kRecordsPerRow};
    for (const Event &event : events)
        eventcodec::appendFacts(changed.facts, event);
    return changed;
}

/// Returns the time from which on all keys now follow the new rules. That is short of the slice if it is too much work.
Instant Rejudging::refile(const Slice &slice, std::int64_t size, Instant now)
{
    VerdictWriter writer(m_workspace, m_after);
    writer.readClosedDays();
    Instant reached = slice.from;
    for (Instant last = m_lag.until; const ChangedKey &own : changedIn(slice)) {
        if (size <= 0 && own.time != last) {
            reached = last;
            break;
        }
        const std::vector<Event> events = eventcodec::takeAllFacts(own.facts, own.key.view());
        writer.file({events, events, hashOfKey(own.key.view()), own.lastRecord, now, own.time, own.rowId}, m_before,
                    now);
        size -= own.cost;
        last = own.time;
    }
    for (const Due &due : slice.keys) {
        if (m_change.reachesPlainKeys && due.first < reached)
            m_agenda.push(due);
    }
    flushTotals(m_workspace, m_after.config(), {}, now);
    return reached;
}

} // namespace fenhao
