#include "core/funds/tradetie.h"

#include "core/funds/tieinputs.h"
#include "core/store/workspace.h"

#include <ranges>

namespace fenhao {

namespace {

class TradeTie
{
public:
    TradeTie(Workspace &workspace, const Config &config, const ChannelFiles &files)
        : m_workspace(workspace)
        , m_config(config)
        , m_files(files)
        , m_table(workspace.database(), files.channel)
    {}

    void run(const ProgressReport &progress)
    {
        m_workspace.read([&] { readChanges(stepOf(progress, 0, 2)); });
        if (m_changed.empty())
            return;
        m_workspace.write([&] {
            for (const TieInput &input : m_changed)
                m_table.beginInput(input);
        });
        for (std::size_t bucket = 0; bucket < TieTable::kBuckets; ++bucket) {
            stepOf(progress, 1, 2)(static_cast<std::int64_t>(bucket), TieTable::kBuckets);
            m_workspace.read([&] { tie(bucket); });
            if (m_unwrittenBytes > kBytesOfACommit)
                m_workspace.write([this] { writeLists(); });
        }
        m_workspace.write([this] {
            writeLists();
            for (const TieInput &input : m_changed)
                m_table.endInput(input, m_inputs[input], m_sums[input.first]);
        });
    }

private:
    static constexpr std::size_t kBytesOfACommit = std::size_t{4} * 1024 * 1024;

    using Span = std::tuple<bool, Day, Day>;
    using Lists = std::map<Span, std::vector<TieEntry>>;

    struct NewList
    {
        std::size_t bucket = 0;
        TieTable::List list;
        PackedEntries entries;
    };

    void readChanges(const ProgressReport &progress)
    {
        TieInputs inputs(m_workspace, m_config, m_files);
        m_inputs = inputs.all();
        const std::map<TieInput, std::string> stored = m_table.inputs();
        for (const auto &[input, files] : stored) {
            if (const auto now = m_inputs.find(input); now == m_inputs.end() || now->second != files)
                m_replaced.insert(input);
        }
        m_changed = m_replaced;
        for (const auto &[input, files] : m_inputs) {
            if (!stored.contains(input))
                m_changed.insert(input);
        }
        inputs.read(m_changed, m_sorter, progress);
    }

    bool reachesReplaced(const TieTable::List &list) const
    {
        return std::ranges::any_of(m_replaced, [&list](const TieInput &own) {
            return own.second >= list.firstDay && own.second <= list.lastDay;
        });
    }

    void tie(std::size_t bucket)
    {
        std::vector<TieEntry> entries = m_sorter.take(bucket);
        if (entries.empty() && m_replaced.empty())
            return;
        for (const TieEntry &entry : entries) {
            if (entry.role != TieRole::Claim)
                addToSums(entry, m_sums[entry.source]);
        }
        const auto [first, last] = std::ranges::minmax(m_changed | std::views::values);
        const std::chrono::days reach(m_files.rules.settleDays);
        std::vector<TieTable::List> untouched = m_table.lists(bucket, first - reach, last + reach);
        std::map<Span, std::pair<std::int64_t, PackedEntries>> wereOpen;
        takeOut(
            untouched, entries, [&](const TieTable::List &list) { return list.isOpen || reachesReplaced(list); },
            wereOpen);

        // A further row of a trade that is tied already has to be judged together with the rest of that trade.
        const std::vector<std::uint64_t> strays = straysAmong(entries);
        takeOut(
            untouched, entries,
            [&](const TieTable::List &list) { return !strays.empty() && m_table.hasAny(list.id, strays); }, wereOpen);

        for (const auto &[span, own] : listsOf(entries)) {
            PackedEntries packed = PackedEntries::of(own);
            if (const auto before = wereOpen.find(span); before != wereOpen.end() && before->second.second == packed) {
                std::erase(m_removed, before->second.first);
                continue;
            }
            m_unwrittenBytes += packed.hashes.size() + packed.data.size();
            m_added.push_back(
                {bucket, {0, std::get<0>(span), std::get<1>(span), std::get<2>(span)}, std::move(packed)});
        }
    }

    /// Moves the entries of some lists into `entries`, but for those of the inputs that are being replaced.
    void takeOut(std::vector<TieTable::List> &lists, std::vector<TieEntry> &entries, const auto &isWanted,
                 auto &wereOpen)
    {
        std::vector<TieEntry> taken;
        std::erase_if(lists, [&](const TieTable::List &list) {
            if (!isWanted(list))
                return false;
            PackedEntries packed = m_table.read(list.id);
            packed.appendTo(taken);
            m_removed.push_back(list.id);
            if (list.isOpen)
                wereOpen[{true, list.firstDay, list.lastDay}] = {list.id, std::move(packed)};
            return true;
        });
        if (!m_replaced.empty())
            std::erase_if(taken, [this](const TieEntry &own) { return m_replaced.contains({own.source, own.day()}); });
        std::ranges::stable_sort(taken, {}, &TieEntry::hash);
        const auto middle = entries.insert(entries.end(), taken.begin(), taken.end());
        std::ranges::inplace_merge(entries, middle, {}, &TieEntry::hash);
    }

    std::vector<std::uint64_t> straysAmong(std::span<const TieEntry> entries) const
    {
        std::vector<std::uint64_t> hashes;
        forEachGroup(entries, [&](TradeGroup group) {
            const auto isNew = [this](const TieEntry &own) { return m_changed.contains({own.source, own.day()}); };
            if (!hasRole(group, TieRole::Trade) && !group.front().isShared && !isTied(group) &&
                std::ranges::any_of(group, isNew))
                hashes.push_back(group.front().hash);
        });
        return hashes;
    }

    static Lists listsOf(std::span<const TieEntry> entries)
    {
        Lists lists;
        forEachGroup(entries, [&lists](TradeGroup group) {
            if (isTied(group)) {
                const auto [first, last] = std::ranges::minmax_element(group, {}, &TieEntry::dayNumber);
                std::vector<TieEntry> &list = lists[{false, first->day(), last->day()}];
                list.insert(list.end(), group.begin(), group.end());
                return;
            }
            for (const TieEntry &entry : group)
                lists[{true, entry.day(), entry.day()}].push_back(entry);
        });
        return lists;
    }

    void writeLists()
    {
        for (const std::int64_t id : std::exchange(m_removed, {}))
            m_table.remove(id);
        for (const NewList &own : std::exchange(m_added, {}))
            m_table.add(own.bucket, own.list, own.entries);
        m_unwrittenBytes = 0;
    }

    Workspace &m_workspace;
    const Config &m_config;
    const ChannelFiles &m_files;
    TieTable m_table;
    std::map<TieInput, std::string> m_inputs;
    /// The inputs that are read afresh, and those of them that the stored lists may have entries of.
    std::set<TieInput> m_changed;
    std::set<TieInput> m_replaced;
    EntrySorter m_sorter;
    EnumArray<TieSource, DailySums> m_sums;
    std::vector<std::int64_t> m_removed;
    std::vector<NewList> m_added;
    std::size_t m_unwrittenBytes = 0;
};

} // namespace

void tieTrades(Workspace &workspace, const Config &config, const ChannelFiles &files, const ProgressReport &progress)
{
    TradeTie(workspace, config, files).run(progress);
    TieTable table(workspace.database(), files.channel);
    OpenItemTally tally;
    std::vector<TradeDifference> differences;
    const bool hasChanged = workspace.read([&] {
        forEachOpenItem(workspace, config, files, [&tally](const OpenItem &item) { tally.add(item); });
        const std::vector<TradeDifference> known = table.differences();
        differences = tally.differences(workspace, files, known);
        return differences != known || tally.sums() != table.sums(std::nullopt);
    });
    if (hasChanged)
        workspace.write([&] { table.setOpenItems(tally.sums(), differences); });
}

void forEachOpenItem(Workspace &workspace, const Config &config, const ChannelFiles &files,
                     const OpenItems::Visit &visit)
{
    TieTable table(workspace.database(), files.channel);
    const OpenItems items(files, TieInputs(workspace, config, files).billedDays(), table.sums(TieSource::TradeBills));
    for (std::size_t bucket = 0; bucket < TieTable::kBuckets; ++bucket) {
        std::vector<TieEntry> entries;
        for (const TieTable::List &list : table.openLists(bucket))
            table.read(list.id).appendTo(entries);
        std::ranges::sort(entries, {}, &TieEntry::hash);
        items.forEach(entries, visit);
    }
}

} // namespace fenhao
