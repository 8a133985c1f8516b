#include "core/funds/openitems.h"

#include "core/base/timetext.h"
#include "core/funds/entryrows.h"
#include "core/funds/tieinputs.h"

#include <ranges>

namespace fenhao {

OpenItems::OpenItems(const ChannelFiles &files, CoveredDays billed, const DailySums &billedSums)
    : m_settleDays(files.rules.settleDays)
    , m_stated(files.daysListing(&Statement::listsTrades, billedSums))
    , m_billed(std::move(billed))
{}

void OpenItems::forEach(std::span<const TieEntry> entries, const Visit &visit) const
{
    forEachGroup(entries, [&](TradeGroup group) {
        if (group.size() == 1) {
            const TieEntry &only = group.front();
            visit(only.role == TieRole::Fund ? withoutTrade({only, only.amount}) : withoutRows(only));
            return;
        }
        const bool claimsCount = !hasRole(group, TieRole::Trade);
        std::map<Currency, std::pair<std::vector<TieEntry>, std::vector<TieEntry>>> byCurrency;
        for (const TieEntry &entry : group) {
            if (entry.role == TieRole::Fund)
                byCurrency[entry.currency].second.push_back(entry);
            else if (entry.role == TieRole::Trade || claimsCount)
                byCurrency[entry.currency].first.push_back(entry);
        }
        for (auto &[currency, own] : byCurrency)
            judge(std::move(own.first), std::move(own.second), visit);
    });
}

std::vector<OpenItems::Posting> OpenItems::postingsOf(std::span<const TieEntry> rows)
{
    std::vector<Posting> postings;
    for (const TieEntry &row : rows) {
        const bool joins =
            !postings.empty() && (row.kind == MovementKind::Fee || postings.back().first.kind == MovementKind::Fee);
        if (!joins)
            postings.push_back({row, 0});
        if (postings.back().first.kind == MovementKind::Fee)
            postings.back().first.kind = row.kind;
        postings.back().sum += row.amount;
    }
    return postings;
}

void OpenItems::judge(std::vector<TieEntry> trades, std::vector<TieEntry> rows, const Visit &visit) const
{
    for (std::vector<TieEntry> *entries : {&trades, &rows})
        std::ranges::sort(*entries, {}, [](const TieEntry &own) { return std::pair(own.dayNumber, own.locator); });
    std::vector<Posting> postings = postingsOf(rows);
    // Where several trades have one hash, those whose own rows are there are not at fault.
    if (trades.size() > 1 || (!trades.empty() && trades.front().isShared)) {
        std::multimap<Minor, Posting *> bySum;
        for (Posting &posting : postings)
            bySum.emplace(posting.sum, &posting);
        std::erase_if(trades, [&bySum](const TieEntry &trade) {
            const auto own = bySum.lower_bound(trade.amount);
            if (own == bySum.end() || own->first != trade.amount)
                return false;
            bySum.extract(own).mapped()->sum = 0;
            return true;
        });
        std::erase_if(postings, [](const Posting &own) { return own.sum == 0; });
    }
    Minor settled = 0;
    for (const Posting &posting : postings)
        settled += posting.sum;
    if (trades.empty() && settled != 0)
        visit(withoutTrade({postings.front().first, settled}));
    for (const TieEntry &trade : trades) {
        if (postings.empty() || &trade != trades.data())
            visit(withoutRows(trade));
        else if (settled != trade.amount)
            visit({FundLine::TradeDifferences, CaseKind::SettledDifferently, trade, trade.amount,
                   settled - trade.amount});
    }
}

OpenItem OpenItems::withoutRows(const TieEntry &trade) const
{
    const bool isLate = m_stated.hasAll(trade.day(), trade.day() + m_settleDays);
    return {isLate ? FundLine::TradeDifferences : FundLine::Unsettled, CaseKind::NotSettled, trade, trade.amount,
            -trade.amount};
}

OpenItem OpenItems::withoutTrade(const Posting &posting) const
{
    const bool isLacking = m_billed.hasAll(posting.first.day() - m_settleDays, posting.first.day());
    return {isLacking ? FundLine::TradeDifferences : FundLine::AwaitingBill, CaseKind::NotBilled, posting.first, 0,
            posting.sum};
}

void OpenItemTally::add(const OpenItem &item)
{
    const TieEntry &entry = item.entry;
    m_sums[{entry.currency, entry.day()}][item.line] += {1, item.delta};
    // The sums of the files leave claims out, as most of them repeat a statement's trade.
    if (entry.role == TieRole::Claim)
        addToSums(entry, m_sums);
    if (item.line != FundLine::TradeDifferences)
        return;
    Pile &pile = m_piles[{entry.day(), item.kind, entry.currency}];
    ++pile.count;
    pile.expected += item.expected;
    pile.delta += item.delta;
    if (pile.items.size() < kMostOfADay)
        pile.items.push_back(item);
}

std::vector<TradeDifference> OpenItemTally::differences(Workspace &workspace, const ChannelFiles &files,
                                                        const std::vector<TradeDifference> &known) const
{
    std::map<std::pair<std::uint64_t, std::int64_t>, const FundDifference *> names;
    for (const TradeDifference &own : known)
        names[{own.hash, own.locator}] = &own.difference;
    EntryRows rows(workspace, files.channel);
    std::map<std::tuple<CaseKind, std::string, std::string>, TradeDifference> merged;
    const auto keep = [&merged](TradeDifference own) {
        FundDifference &difference = own.difference;
        // A number has one case of each kind, so a second currency has to go without the key.
        if (const auto same = merged.find({difference.kind, difference.reference, difference.qualifier});
            same != merged.end() && same->second.difference.delta.currency != difference.delta.currency) {
            difference.qualifier = difference.delta.currency.code();
            difference.key = {difference.key.channel, {}, {}};
        }
        if (const auto [same, isNew] =
                merged.try_emplace({difference.kind, difference.reference, difference.qualifier}, own);
            !isNew) {
            same->second.difference.expected.minor += difference.expected.minor;
            same->second.difference.delta.minor += difference.delta.minor;
        }
    };
    for (const auto &[place, pile] : m_piles) {
        const auto [day, kind, currency] = place;
        if (pile.count > std::ssize(pile.items)) {
            keep({{kind,
                   {files.channel, {}, {}},
                   formatDay(day),
                   std::string(currency.code()),
                   day,
                   {pile.expected, currency},
                   {pile.delta, currency},
                   pile.count}});
            continue;
        }
        for (const OpenItem &item : pile.items) {
            FundDifference difference{
                kind, {files.channel, {}, {}}, {}, {}, day, {item.expected, currency}, {item.delta, currency}};
            if (const auto name = names.find({item.entry.hash, item.entry.locator});
                name != names.end() && name->second->kind == kind) {
                std::tie(difference.key, difference.reference) = std::tie(name->second->key, name->second->reference);
            } else {
                const FundRow row = rows.of(item.entry);
                difference.key = kind == CaseKind::NotBilled ? difference.key : row.key.value_or(difference.key);
                difference.reference = row.reference;
            }
            keep({difference, item.entry.hash, item.entry.locator});
        }
    }
    std::vector<TradeDifference> all;
    std::ranges::copy(merged | std::views::values, std::back_inserter(all));
    return all;
}

} // namespace fenhao
