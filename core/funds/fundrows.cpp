#include "core/funds/fundrows.h"

#include "core/funds/entryrows.h"
#include "core/funds/fundbooks.h"
#include "core/funds/tieinputs.h"
#include "core/funds/tradekeys.h"
#include "core/funds/tradetie.h"
#include "core/store/workspace.h"

namespace fenhao {

namespace {

class FundRowLister
{
public:
    FundRowLister(Workspace &workspace, FundRowFilter filter)
        : m_workspace(workspace)
        , m_filter(std::move(filter))
        , m_books(workspace)
        , m_rows(workspace, m_filter.account.channel)
        , m_table(workspace.database(), m_filter.account.channel)
    {}

    FundRows list()
    {
        const ChannelLedger *ledger = m_books.channel(m_filter.account.channel);
        if (ledger == nullptr)
            return {};
        m_filter.firstDay = std::max(m_filter.firstDay, std::optional(ledger->files().firstDay()));
        if (!m_filter.batch.empty())
            addMembers(ledger->files());
        else
            addLine(*ledger);
        trim();
        for (const auto &[entry, amount] : m_entries)
            m_result.rows.emplace_back(m_rows.of(entry)).amount.minor = amount;
        std::ranges::stable_sort(m_result.rows, {}, &FundRow::day);
        m_result.isCut = m_result.isCut || m_result.rows.size() > FundRows::kMost;
        m_result.rows.resize(std::min(m_result.rows.size(), FundRows::kMost));
        for (FundRow &row : m_result.rows)
            row.file = row.importId != 0 ? m_rows.fileOf(row.importId) : row.file;
        return std::move(m_result);
    }

private:
    void addLine(const ChannelLedger &ledger)
    {
        using enum FundLine;
        const FundLine line = m_filter.line;
        const FundBooks::Visit keep = [this](const std::string &channel, FundLine own, const FundRow &row) {
            if (channel == m_filter.account.channel && own == m_filter.line &&
                row.amount.currency == m_filter.account.currency && m_filter.has(row.day))
                m_result.rows.push_back(row);
        };
        m_books.forEachBankRow(keep);
        if (line >= OrderDifferences)
            m_books.forEachDecidedRow(keep);
        for (const BalanceGap &gap : ledger.gaps())
            keep(m_filter.account.channel, Gaps, {.day = gap.day, .reference = gap.account, .amount = gap.delta});
        for (const auto &[movement, importId] : ledger.listed()) {
            for (const auto &[own, amount] : ChannelLedger::linesOf(movement)) {
                if (own != line || amount == 0)
                    continue;
                FundRow row = m_rows.of(movement, importId);
                row.amount.minor = amount;
                keep(m_filter.account.channel, own, row);
            }
        }
        if (line <= TradeDifferences)
            forEachOpenItem(m_workspace, m_books.config(), ledger.files(),
                            std::bind_front(&FundRowLister::addOpenItem, this));
        if (line <= Fees || line == Timing || (line >= AccountFees && line <= OtherMovements) ||
            (line >= SettledTakings && line <= SettledFees))
            addEntries(ledger);
    }

    void addOpenItem(const OpenItem &item)
    {
        if (item.line == m_filter.line)
            add(item.entry, item.delta);
        if (item.entry.role == TieRole::Claim)
            addByLine(item.entry);
    }

    void addByLine(const TieEntry &entry)
    {
        for (const auto &[line, sum] : linesOf(entry)) {
            if (line == m_filter.line && sum.rows > 0)
                add(entry, sum.amount);
        }
    }

    /// Reads only as many days as it takes to fill the list.
    void addEntries(const ChannelLedger &ledger)
    {
        Day lastDay = *m_filter.firstDay;
        std::int64_t rows = 0;
        for (const auto &[key, sums] : ledger.sums()) {
            if (key.first != m_filter.account.currency || !m_filter.has(key.second))
                continue;
            m_result.isCut =
                m_result.isCut || (std::cmp_greater(rows, FundRows::kMost) && sums[m_filter.line].rows > 0);
            lastDay = std::cmp_greater(rows, FundRows::kMost) ? lastDay : key.second;
            rows += sums[m_filter.line].rows;
        }
        m_filter.lastDay = lastDay;
        for (std::size_t bucket = 0; bucket < TieTable::kBuckets; ++bucket) {
            for (const TieTable::List &list : m_table.lists(bucket, *m_filter.firstDay, lastDay)) {
                const bool isInside = m_filter.has(list.firstDay) && m_filter.has(list.lastDay);
                if (m_filter.line == FundLine::Timing ? list.isOpen || isInside : list.isOpen && !isInside)
                    continue;
                std::vector<TieEntry> entries;
                m_table.read(list.id).appendTo(entries);
                forEachGroup(entries, [this](TradeGroup group) { addGroup(group); });
            }
        }
    }

    void addGroup(TradeGroup group)
    {
        Minor timing = 0;
        const TieEntry *inside = nullptr;
        for (const TieEntry &entry : group) {
            if (entry.role == TieRole::Claim || !m_filter.has(entry.day()))
                continue;
            addByLine(entry);
            timing += entry.role == TieRole::Fund ? entry.amount : -entry.amount;
            inside = inside != nullptr ? inside : &entry;
        }
        if (m_filter.line == FundLine::Timing && timing != 0)
            add(*inside, timing);
    }

    void add(const TieEntry &entry, Minor amount)
    {
        if (entry.currency != m_filter.account.currency || !m_filter.has(entry.day()))
            return;
        m_entries.emplace_back(entry, amount);
        if (m_entries.size() >= 8 * FundRows::kMost)
            trim();
    }

    void trim()
    {
        std::ranges::sort(m_entries, {}, [](const auto &own) {
            return std::tuple(own.first.dayNumber, own.first.source, own.first.locator);
        });
        m_result.isCut = m_result.isCut || m_entries.size() > FundRows::kMost;
        m_entries.resize(std::min(m_entries.size(), FundRows::kMost));
    }

    void addMembers(const ChannelFiles &files)
    {
        std::map<std::uint64_t, int> listed;
        for (const Statement &statement : files.statements) {
            std::map<std::uint64_t, int> seen;
            const auto add = [&](const Movement &row, std::int64_t) {
                if (row.batch != m_filter.batch || (row.kind == MovementKind::Payout && row.amount.minor < 0) ||
                    m_result.rows.size() > FundRows::kMost)
                    return;
                if (const std::uint64_t identity = identityOf(row, statement.account);
                    ++seen[identity] > listed[identity]) {
                    ++listed[identity];
                    m_result.rows.push_back(m_rows.of(row, statement.importId));
                }
            };
            if (statement.currency == m_filter.account.currency)
                m_workspace.statements().forEachRow(statement, {.batch = m_filter.batch}, add);
        }
    }

    Workspace &m_workspace;
    FundRowFilter m_filter;
    FundBooks m_books;
    EntryRows m_rows;
    TieTable m_table;
    std::vector<std::pair<TieEntry, Minor>> m_entries;
    FundRows m_result;
};

/// `day` is that of any of the trade's entries, give or take one for the files' clocks.
std::vector<TieEntry> entriesOfTrade(TieTable &table, std::uint64_t hash, Day day)
{
    std::vector<TieEntry> entries;
    for (const TieTable::List &list :
         table.lists(TieTable::bucketOf(hash), day - std::chrono::days(1), day + std::chrono::days(1))) {
        if (table.hasAny(list.id, {&hash, 1}))
            table.read(list.id).appendTo(entries);
    }
    std::erase_if(entries, [hash](const TieEntry &own) { return own.hash != hash; });
    std::ranges::sort(entries, {},
                      [](const TieEntry &own) { return std::tuple(own.role, own.dayNumber, own.locator); });
    return entries;
}

void addPayout(Workspace &workspace, const std::string &channel, const std::string &batch, Settlement &settlement)
{
    const FundBooks books(workspace);
    for (const Payout &payout : books.matcher().payouts()) {
        if (payout.channel != channel || payout.batch != batch || payout.amount.currency != settlement.settled.currency)
            continue;
        settlement.payout = payout.reference;
        settlement.payoutState = payout.state;
        if (!payout.lines.empty()) {
            settlement.bankDay = payout.lines.front().movement.day;
            settlement.bankReference = payout.lines.front().movement.reference;
        }
    }
}

std::vector<FundRow> evidenceOfTrade(Workspace &workspace, const CaseRow &row)
{
    constexpr std::size_t kMostRows = 50;
    EntryRows rows(workspace, row.key.channel);
    TieTable table(workspace.database(), row.key.channel);
    std::vector<FundRow> evidence;
    for (const TradeDifference &own : table.differences()) {
        if (own.difference.kind != row.kind || own.difference.reference != row.reference || own.difference.rows > 1)
            continue;
        for (const TieEntry &entry : entriesOfTrade(table, own.hash, own.difference.day)) {
            if (evidence.size() < kMostRows)
                evidence.push_back(rows.of(entry));
        }
    }
    return evidence;
}

} // namespace

FundRows listFundRows(Workspace &workspace, const FundRowFilter &filter)
{
    return FundRowLister(workspace, filter).list();
}

std::optional<Settlement> settlementOf(Workspace &workspace, const Key &key, std::string_view channelTxnId, Day day)
{
    const std::optional<StatementFormat> format = workspace.statements().formatOf(key.channel);
    if (!format)
        return std::nullopt;
    TieTable table(workspace.database(), key.channel);
    std::vector<TieEntry> entries = entriesOfTrade(table, TradeKeys(*format).of(key.view(), channelTxnId), day);
    if (hasRole(entries, TieRole::Trade))
        std::erase_if(entries, [](const TieEntry &own) { return own.role == TieRole::Claim; });
    else if (!hasRole(entries, TieRole::Claim))
        return std::nullopt;
    const Money none{0, entries.front().currency};
    Settlement settlement{.net = none, .settled = none};
    for (const TieEntry &entry : entries)
        (entry.role == TieRole::Fund ? settlement.settled : settlement.net).minor +=
            entry.currency == none.currency ? entry.amount : 0;
    if (entries.back().role != TieRole::Fund)
        return settlement;
    settlement.day = entries.back().day();
    if (const std::string batch = EntryRows(workspace, key.channel).movementOf(entries.back()).batch; !batch.empty())
        addPayout(workspace, key.channel, batch, settlement);
    return settlement;
}

std::vector<FundRow> evidenceOfFunds(Workspace &workspace, const CaseRow &row)
{
    if (kTradeFundKinds.contains(row.kind))
        return evidenceOfTrade(workspace, row);
    const std::string &channel = row.key.channel;
    EntryRows rows(workspace, channel);
    std::vector<FundRow> evidence;
    const FundBooks books(workspace);
    const auto addLine = [&](const BankLine &line) {
        evidence.emplace_back(rowOf(line)).file = rows.fileOf(line.importId);
    };
    for (const ListedRow &own :
         books.channel(channel) != nullptr ? books.channel(channel)->listed() : std::vector<ListedRow>()) {
        if (own.movement.kind == MovementKind::Payout && own.movement.reference == row.reference)
            evidence.push_back(rows.of(own.movement, own.importId));
    }
    for (const Payout &payout : books.matcher().payouts()) {
        if (payout.channel == channel && payout.reference == row.reference)
            std::ranges::for_each(payout.lines, addLine);
    }
    for (const auto &[route, line] : books.matcher().unexpectedDeposits()) {
        if (line->id == row.qualifier)
            addLine(*line);
    }
    return evidence;
}

} // namespace fenhao
