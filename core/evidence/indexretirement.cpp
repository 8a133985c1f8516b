#include "core/evidence/indexretirement.h"

#include "core/base/logging.h"
#include "core/base/scratchfolder.h"
#include "core/config/calendar.h"
#include "core/engine/filing.h"
#include "core/store/index/retiredindex.h"
#include "core/store/recordreader.h"
#include "core/store/sqlite/runlock.h"
#include "core/store/workspace.h"

#include <QFileInfo>

#include <bit>
#include <unordered_set>

namespace fenhao {

namespace {

class IndexRetirer
{
public:
    explicit IndexRetirer(Workspace &workspace)
        : m_workspace(workspace)
        , m_database(workspace.database())
    {}

    void run(const ArchiveRow &archive)
    {
        m_retirement.archive = archive.id;
        const QString path = ArchiveTable::indexFileOf(m_workspace.archives().locate(archive));
        std::optional<DraftFile> draft;
        m_workspace.read([&] {
            if (QFileInfo::exists(path) || !chooseRuns())
                return;
            draft.emplace(path).create();
            write(draft->path());
        });
        if (!draft)
            return;
        draft->publish();
        m_workspace.write([this] {
            RetirementTable table = m_workspace.retirements();
            for (const IndexEntry &outlier : m_outliers)
                table.addOutlier(outlier.hash);
            for (const IndexHash hash : m_split)
                table.queue(Reunion::Split, hash);
            table.save(m_retirement);
        });
    }

private:
    /// Returns the last record that was archived with a day which is old enough, and notes when that day ended.
    RecordNo lastOldRecord()
    {
        const Config config = m_workspace.configs().latest();
        const std::vector<Day> days = m_workspace.archives().days();
        const auto newer = std::ranges::upper_bound(days, days.back() - std::chrono::days(config.upkeep.indexDays));
        if (newer == days.begin())
            return 0;
        const Day day = *std::prev(newer);
        const Calendar calendar(config.channels.empty() ? ChannelConfig() : config.channels.begin()->second);
        // The day's bill comes in the course of the next one, whose events then lie among the same records.
        m_retirement.until = calendar.endOf(day + std::chrono::days(1));
        RecordLog &recordLog = m_workspace.recordLog();
        const std::vector<RecordNo> blocks = recordLog.between(calendar.startOf(day), calendar.endOf(day));
        const auto last =
            std::find_if(blocks.rbegin(), blocks.rend(), [&](RecordNo first) { return recordLog.isArchived(first); });
        return last == blocks.rend() ? 0 : std::max(*last, recordLog.startAfter(*last) - 1);
    }

    /// Notes the events among these records that are not old, such as those with a wrong year. Returns how far it came
    /// before they were too many to be exceptions.
    RecordNo noteOutliers(RecordNo first, RecordNo last)
    {
        constexpr std::size_t kMostOutliers = 10'000;
        RecordReader reader(m_workspace);
        const RecordReader::Visit note = [this](const StoredRecord &record) {
            if (record.event && record.event->time >= m_retirement.until)
                m_outliers.emplace_back(hashOfKey(record.event->key), record.number);
        };
        first = m_workspace.recordLog().startOf(first);
        for (const RecordNo block : m_workspace.recordLog().between(m_retirement.until, Instant::max())) {
            if (block >= first && block <= last)
                reader.visitBlock(block, note);
            if (m_outliers.size() > kMostOutliers)
                return block - 1;
        }
        return last;
    }

    bool chooseRuns()
    {
        const std::vector<Retirement> earlier = m_workspace.retirements().all();
        if (!std::ranges::all_of(earlier, &Retirement::done) || m_workspace.retirements().hasReunions(Reunion::Split))
            return false;
        for (const IndexName index : allOf<IndexName>())
            std::ranges::move(IndexRun::all(m_database, index), std::back_inserter(m_staying));
        RecordNo last = lastOldRecord();
        const auto isOld = [&last](const IndexRun &run) { return run.lastRecord <= last; };
        // The other indexes go along with the keys, so that there are few files.
        const auto hasOldKeys = [&] {
            return std::ranges::any_of(m_staying,
                                       [&](const IndexRun &run) { return run.index == IndexName::Keys && isOld(run); });
        };
        if (!hasOldKeys())
            return false;
        last = noteOutliers(std::ranges::min(m_staying, {}, &IndexRun::firstRecord).firstRecord, last);
        if (!hasOldKeys())
            return false;

        m_retirement.seenRun = std::ranges::max(m_staying, {}, &IndexRun::id).id;
        std::ranges::copy_if(m_staying, std::back_inserter(m_retiring), isOld);
        std::erase_if(m_staying, isOld);
        m_retirement.runs = IndexRun::describe(m_retiring);
        last = std::ranges::max(m_retiring, {}, &IndexRun::lastRecord).lastRecord;
        std::erase_if(m_outliers, [last](const IndexEntry &outlier) { return outlier.record > last; });
        return true;
    }

    void write(const QString &path)
    {
        RetiredIndex retired(m_database, m_workspace.archives());
        RecordSet bridged;
        for (const IndexName index : {IndexName::Keys, IndexName::Orders}) {
            forEachSlice(index, [&](const std::vector<IndexEntry> &slice) {
                BatchLookup later(hashesOf(slice));
                later.update(m_database, pointersTo(m_staying, index));
                for (const IndexEntry &entry : later.entries())
                    bridged.insert(entry.record);
                // A search ends at the first file whose entries lead no further, so a bridge that stays behind is
                // copied.
                const auto isBridged = [&retired](const IndexEntry &own) { return retired.isBridged(own.record); };
                for (const IndexEntry &entry : slice) {
                    if (std::ranges::any_of(later.entriesOf(entry.hash), isBridged))
                        bridged.insert(entry.record);
                }
                if (index == IndexName::Keys)
                    findSplitKeys(slice, retired);
            });
        }

        Database file(path);
        file.runScript("PRAGMA page_size = 16384; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = FULL");
        Transaction transaction(file, Transaction::Mode::Write);
        RetiredIndex::createTables(file);
        for (const IndexRun &run : m_retiring)
            run.copyTo(m_database, file);
        RetirementTable(file).addBridged(bridged);
        transaction.commit();
    }

    void forEachSlice(IndexName index, const std::function<void(const std::vector<IndexEntry> &)> &visit)
    {
        constexpr std::uint64_t kEntriesOfASlice = 1'000'000;
        const std::vector<const IndexRun *> runs = pointersTo(m_retiring, index);
        std::uint64_t entries = 0;
        for (const IndexRun *run : runs)
            entries += static_cast<std::uint64_t>(run->entries);
        const auto bits = static_cast<int>(std::bit_width(entries / kEntriesOfASlice));
        for (std::int64_t number = 0; number < std::int64_t{1} << bits; ++number) {
            std::vector<IndexEntry> slice;
            for (const IndexRun *run : runs)
                run->readSlice(m_database, bits, number, slice);
            visit(slice);
        }
    }

    /// A key that came again with a new time on both sides never became a difference, so this is where it is found.
    void findSplitKeys(const std::vector<IndexEntry> &slice, RetiredIndex &retired)
    {
        retired.forEachFile([&](Database &file) {
            BatchLookup earlier(hashesOf(slice));
            earlier.update(file, IndexName::Keys);
            std::ranges::copy(hashesOf(earlier.entries()), std::inserter(m_split, m_split.end()));
        });
        for (const IndexEntry &entry : slice) {
            if (m_split.contains(entry.hash) && retired.isBridged(entry.record))
                m_split.erase(entry.hash);
        }
    }

    Workspace &m_workspace;
    Database &m_database;
    Retirement m_retirement;
    std::vector<IndexRun> m_retiring;
    std::vector<IndexRun> m_staying;
    std::vector<IndexEntry> m_outliers;
    std::unordered_set<IndexHash> m_split;
};

} // namespace

void retireOldIndexRuns(Workspace &workspace, const ArchiveRow &archive)
{
    try {
        IndexRetirer(workspace).run(archive);
    } catch (const ArchiveAway &) {
        qCInfo(logStore) << "keeps its old index runs, as an archive is out of reach";
    }
    // A running engine lets go of the runs by itself, and their pages then go with the next archive.
    if (workspace.amending().isDue() && !RunLock::holder(workspace.path()))
        fileInbox(workspace);
    workspace.writeInTurns([&workspace] { return IndexRun::dropSomeRetired(workspace.database()); });
}

} // namespace fenhao
