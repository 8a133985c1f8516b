#include "core/engine/retiredkeys.h"

#include "core/cases/casedesk.h"
#include "core/engine/verdictwriter.h"
#include "core/matching/staging.h"
#include "core/model/eventcodec.h"
#include "core/store/index/hashindex.h"
#include "core/store/index/retiredindex.h"
#include "core/store/workspace.h"

#include <QFile>

namespace fenhao {

namespace {

/// Returns the retired records under a hash, if the workspace has entries under it too that do not lead to them.
std::vector<RecordNo> cutOffFrom(const std::vector<RecordNo> &recent, IndexHash hash, RetiredIndex &retired)
{
    return recent.empty() || retired.isBridged(recent) ? std::vector<RecordNo>() : retired.find(IndexName::Keys, hash);
}

class Reuniter
{
public:
    Reuniter(Workspace &workspace, Instant now)
        : m_workspace(workspace)
        , m_now(now)
        , m_rules(workspace.configs().followed())
        , m_writer(workspace, m_rules)
        , m_reader(workspace)
        , m_retired(workspace.database(), workspace.archives())
    {
        m_writer.readClosedDays();
    }

    void run(std::span<const IndexHash> hashes)
    {
        RecordSet bridged;
        for (const IndexHash hash : hashes) {
            const std::vector<RecordNo> records = findInIndex(m_workspace.database(), IndexName::Keys, hash);
            std::map<Key, Part> old;
            std::map<Key, Part> recent;
            try {
                old = partsOf(cutOffFrom(records, hash, m_retired));
                recent = partsOf(old.empty() ? std::vector<RecordNo>() : records);
            } catch (const ArchiveAway &) {
                m_workspace.retirements().queue(Reunion::Held, hash);
                continue;
            }
            for (const auto &[key, part] : recent) {
                if (const auto found = old.find(key); found != old.end())
                    join(key.view(), found->second, part);
            }
            if (!old.empty())
                bridged.insert(records.front());
        }
        m_retired.bridge(bridged);
        flushTotals(m_workspace, m_rules.config(), {}, m_now);
    }

private:
    /// The events of one key, each with its record.
    struct Part
    {
        std::string facts;
        std::vector<RecordNo> records;
    };

    std::map<Key, Part> partsOf(std::span<const RecordNo> records)
    {
        std::map<Key, Part> parts;
        for (const RecordNo number : records) {
            m_reader.visit(number, [&parts](const StoredRecord &record) {
                if (!record.event)
                    return;
                Part &part = parts[Key::copyOf(record.event->key)];
                eventcodec::appendFacts(part.facts, *record.event);
                part.records.push_back(record.number);
            });
        }
        return parts;
    }

    /// Counts the added events that repeat old ones. Returns the last of their records that belongs in the index, if
    /// any.
    std::optional<RecordNo> countRepeats(std::span<const Event> old, std::span<const Event> added,
                                         std::span<const RecordNo> records)
    {
        WorkspaceState state = m_workspace.state();
        std::optional<RecordNo> last;
        for (std::size_t i = 0; i < added.size(); ++i) {
            const bool isRepeat =
                std::ranges::count(old, added[i]) > 0 && std::ranges::count(added.first(i), added[i]) == 0;
            state.counts.duplicates += isRepeat ? 1 : 0;
            if (isRepeat && m_workspace.recordLog().originOf(records[i]).importId == 0)
                m_workspace.retirements().addIndexedRepeat(records[i]);
            else
                last = records[i];
        }
        m_workspace.setState(state);
        return last;
    }

    /// Takes the recent part out of the totals, and files its events as if they had just come for the old one.
    void join(KeyView key, const Part &old, const Part &recent)
    {
        const ChannelConfig &channel = m_rules.channel(key.channel);
        const Calendar &calendar = m_rules.calendar(channel);
        const std::vector<Event> before = eventcodec::takeAllFacts(old.facts, key);
        const std::vector<Event> added = eventcodec::takeAllFacts(recent.facts, key);
        std::vector<Event> all = before;
        all.insert(all.end(), added.begin(), added.end());

        const RecordNo last = countRepeats(before, added, recent.records).value_or(old.records.back());
        const Judgement apart = judge(added, channel);
        const KeyRow ownRow = m_workspace.keys().find(key, recent.records).value_or(rowOf(key, apart, calendar));
        m_workspace.totalsTable().pending().countMoney(added, ownRow.day, apart, -1);
        m_workspace.keys().remove(ownRow);
        const std::int64_t rowId =
            m_writer
                .file({before, all, hashOfKey(key), last, m_now, m_now, m_workspace.keys().idOf(key, old.records)},
                      m_now)
                .rowId;

        KeyRow whole = m_workspace.keys().find(key, {&rowId, 1}).value_or(rowOf(key, judge(all, channel), calendar));
        whole.lastRecord = last;
        if (ownRow.day != whole.day)
            m_writer.notePostClose(ownRow.day, ownRow, whole, m_now);
        followOpenCase(whole);
        m_workspace.checks().add(last);
    }

    /// The recent part's case has to follow even if the old part's facts are unchanged.
    void followOpenCase(const KeyRow &stored)
    {
        const std::optional<CaseRow> own = m_workspace.cases().findDifference(stored.key.view());
        if (!own || own->state != CaseState::Open)
            return;
        KeyRow row = stored;
        if (row.stage != Stage::Settled) {
            row.stage = Stage::Suspected;
            row.progress = {
                .arrived = stored.progress.arrived, .since = stored.progress.since, .lastAnswer = own->basis};
            m_workspace.keys().replace(stored, row);
        }
        CaseDesk(m_workspace).follow(row, m_now);
    }

    Workspace &m_workspace;
    Instant m_now;
    RuleBook m_rules;
    VerdictWriter m_writer;
    RecordReader m_reader;
    RetiredIndex m_retired;
};

/// Adds the records that were indexed since the file was made, and whose keys or orders it has. Returns false if they
/// are too many to look at while the feeds wait.
bool addRecentBridges(Database &database, const Retirement &retirement, std::span<const IndexRun> retiring,
                      RecordSet &bridged)
{
    constexpr std::int64_t kMostEntries = 500'000;
    for (const IndexName index : {IndexName::Keys, IndexName::Orders}) {
        std::vector<IndexEntry> entries;
        for (const IndexRun &run : IndexRun::all(database, index)) {
            if (run.id <= retirement.seenRun)
                continue;
            if (std::ssize(entries) + run.entries > kMostEntries)
                return false;
            run.readSlice(database, 0, 0, entries);
        }
        BatchLookup old(hashesOf(entries));
        old.update(database, pointersTo(retiring, index));
        for (const IndexEntry &entry : entries) {
            if (old.count(entry.hash) > 0)
                bridged.insert(entry.record);
        }
    }
    return true;
}

} // namespace

bool screenReunions(Workspace &workspace)
{
    constexpr int kKeysOfAStep = 100;
    const std::vector<IndexHash> hashes = workspace.retirements().take(Reunion::Unchecked, kKeysOfAStep);
    if (hashes.empty())
        return false;
    RetiredIndex retired(workspace.database(), workspace.archives());
    for (const IndexHash hash : hashes) {
        try {
            if (!cutOffFrom(findInIndex(workspace.database(), IndexName::Keys, hash), hash, retired).empty())
                workspace.retirements().queue(Reunion::Split, hash);
        } catch (const ArchiveAway &) {
            workspace.retirements().queue(Reunion::Held, hash);
        }
    }
    return true;
}

bool reuniteKeys(Workspace &workspace, Instant now)
{
    // Each may have to open an archive.
    constexpr int kKeysOfAStep = 10;
    const std::vector<IndexHash> hashes = workspace.retirements().take(Reunion::Split, kKeysOfAStep);
    if (!hashes.empty())
        Reuniter(workspace, now).run(hashes);
    return !hashes.empty();
}

bool finishRetirement(Workspace &workspace)
{
    const std::vector<Retirement> all = workspace.retirements().all();
    const auto pending = std::ranges::find(all, false, &Retirement::done);
    if (pending == all.end())
        return false;
    Retirement retirement = *pending;
    Database &database = workspace.database();
    std::vector<IndexRun> runs;
    for (const IndexName index : allOf<IndexName>()) {
        std::ranges::copy_if(IndexRun::all(database, index), std::back_inserter(runs), [&](const IndexRun &run) {
            return retirement.runs.find(IndexRun::describe({run})) != std::string::npos;
        });
    }
    Result<RecordSet> bridged =
        attempt([&] { return RetirementTable(*RetiredIndex::open(retirement, workspace.archives())).bridged(); });
    // A run may have been merged while it was being copied. The next archive then tries again.
    if (!bridged || IndexRun::describe(runs) != retirement.runs ||
        !addRecentBridges(database, retirement, runs, *bridged)) {
        workspace.retirements().remove(retirement);
        if (bridged)
            QFile::remove(workspace.archives().locateIndexFile(retirement.archive));
        return true;
    }
    workspace.retirements().addBridged(*bridged);
    for (const IndexRun &run : runs)
        run.retire(database);
    retirement.done = true;
    workspace.retirements().save(retirement);
    return true;
}

} // namespace fenhao
