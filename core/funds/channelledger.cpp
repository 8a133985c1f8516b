#include "core/funds/channelledger.h"

#include "core/base/timetext.h"
#include "core/funds/tradekeys.h"
#include "core/store/workspace.h"

#include <ranges>

namespace fenhao {

namespace {

Minor sumOf(const FundSums &sums, std::initializer_list<FundLine> lines)
{
    Minor total = 0;
    for (const FundLine line : lines)
        total += sums[line].amount;
    return total;
}

Minor settledIn(const FundSums &sums)
{
    return sumOf(sums, {FundLine::SettledTakings, FundLine::SettledRefunds, FundLine::SettledFees});
}

/// Returns what the statements' rows of a day come to.
Minor movedIn(const FundSums &sums)
{
    using enum FundLine;
    return settledIn(sums) + sumOf(sums, {ChargedBack, ChargebackFees, AccountFees, Reserves, Deposits, Transfers,
                                          OtherMovements, Payouts});
}

} // namespace

ChannelLedger::ChannelLedger(Workspace &workspace, ChannelFiles files)
    : m_files(std::move(files))
{
    TieTable table(workspace.database(), m_files.channel);
    m_billed = table.sums(TieSource::TradeBills);
    for (const DailySums &stored : {m_billed, table.sums(TieSource::Statements), table.sums(std::nullopt)}) {
        for (const auto &[key, sums] : stored) {
            for (const FundLine line : allOf<FundLine>())
                m_sums[key][line] += sums[line];
        }
    }
    using enum FundLine;
    for (FundSums &sums : m_sums | std::views::values)
        sums[Timing].amount =
            settledIn(sums) - sumOf(sums, {Takings, Refunds, Fees, Unsettled, AwaitingBill, TradeDifferences});
    m_statedDays = m_files.daysListing(&Statement::listsTrades, m_billed);
    readListed(workspace);
    std::set<Currency> currencies;
    for (const Statement &statement : m_files.statements) {
        currencies.insert(statement.currency);
        m_sums[{statement.currency, statement.firstDay}];
        m_sums[{statement.currency, statement.lastDay}];
    }
    for (const Currency currency : currencies)
        chainBalances(currency);
    for (const BalanceGap &gap : m_gaps)
        add(gap.day, Gaps, gap.delta);
}

std::array<std::pair<FundLine, Minor>, 2> ChannelLedger::linesOf(const Movement &row)
{
    using enum FundLine;
    const Minor gross = row.amount.minor + row.fee;
    if (row.kind == MovementKind::Payout)
        return {{{Payouts, gross}, {AccountFees, -row.fee}}};
    return {{{row.kind == MovementKind::Chargeback ? ChargedBack : ChargebackFees, gross}, {ChargebackFees, -row.fee}}};
}

void ChannelLedger::readListed(Workspace &workspace)
{
    // The reports of one channel can put a payout on different days, so a row with an id is known by that alone.
    using Identity = std::pair<std::uint64_t, std::optional<Day>>;
    std::map<Identity, std::vector<ListedRow>> rows;
    for (const Statement &statement : m_files.statements) {
        std::map<Identity, std::vector<ListedRow>> own;
        workspace.statements().forEachRow(statement, {.isListed = true}, [&](const Movement &row, std::int64_t) {
            Movement named = row;
            if (row.kind == MovementKind::Payout && statement.format == StatementFormat::Stripe)
                named.rowId = row.reference;
            own[{identityOf(named, statement.account), named.rowId.empty() ? std::optional(row.day) : std::nullopt}]
                .push_back({row, statement.importId});
        });
        const auto rank = [](const std::vector<ListedRow> &copies) {
            const Movement &row = copies.front().movement;
            return std::tuple(!row.isImplied, copies.size(), magnitude(row.amount.minor), row.party.size(),
                              row.batch.size(), -row.day.time_since_epoch());
        };
        for (auto &[identity, copies] : own) {
            if (std::vector<ListedRow> &known = rows[identity]; known.empty() || rank(copies) > rank(known))
                known = std::move(copies);
        }
    }
    std::ranges::copy(rows | std::views::values | std::views::join, std::back_inserter(m_listed));
    std::ranges::stable_sort(m_listed, {},
                             [](const ListedRow &own) { return std::pair(own.movement.day, own.movement.timeOfDay); });
    for (const ListedRow &row : m_listed) {
        for (const auto &[line, amount] : linesOf(row.movement)) {
            if (amount != 0)
                add(row.movement.day, line, {amount, row.movement.amount.currency});
        }
    }
}

Minor ChannelLedger::movedBetween(Currency currency, Day first, Day last) const
{
    Minor moved = 0;
    for (auto own = m_sums.lower_bound({currency, first});
         own != m_sums.end() && own->first <= std::pair(currency, last); ++own)
        moved += movedIn(own->second);
    return moved;
}

/// Statements that do not overlap have to meet at their balances. Where they overlap or leave days out, the rows of all
/// the files have to lead from one closing balance to the next.
void ChannelLedger::chainBalances(Currency currency)
{
    std::map<std::string, std::vector<const Statement *>> accounts;
    for (const Statement &statement : m_files.statements) {
        if (statement.currency == currency && statement.opening)
            accounts[m_files.format() == StatementFormat::Paypal ? std::string() : statement.account].push_back(
                &statement);
    }
    for (auto &[account, chain] : accounts) {
        // Only the rows of a channel's sole account can be told from the day's sums.
        const bool usesRows = accounts.size() == 1 && !chain.front()->sequence;
        std::ranges::stable_sort(chain, {}, [](const Statement *own) {
            return std::tuple(own->sequence, own->firstDay, -own->lastDay.time_since_epoch(), -own->rows);
        });
        chainAccount(account, chain, usesRows);
    }
}

void ChannelLedger::chainAccount(const std::string &account, std::span<const Statement *const> chain, bool usesRows)
{
    constexpr std::chrono::days kOneDay(1);
    const Statement &first = *chain.front();
    const Currency currency = first.currency;
    m_openings[currency] +=
        *first.opening - (usesRows ? movedBetween(currency, Day::min(), first.firstDay - kOneDay) : 0);
    const Statement *last = nullptr;
    for (const Statement *own : chain) {
        if (last != nullptr && (own->sequence ? own->sequence == last->sequence : own->lastDay <= last->lastDay))
            continue;
        const Minor before = last != nullptr ? *last->closing : *own->opening;
        const Day from = last != nullptr ? last->lastDay + kOneDay : own->firstDay;
        const Minor gap = *own->closing - before - (usesRows ? movedBetween(currency, from, own->lastDay) : own->sum);
        if (gap != 0)
            m_gaps.push_back({own->sequence ? own->firstDay : std::max(from, own->firstDay),
                              account,
                              {before, currency},
                              {gap, currency}});
        last = own;
    }
}

std::vector<Payout> ChannelLedger::payouts() const
{
    std::vector<Payout> all;
    std::map<std::string, std::size_t> places;
    for (const auto &[row, importId] : m_listed) {
        const Minor amount = -(row.amount.minor + row.fee);
        if (row.kind != MovementKind::Payout || amount <= 0)
            continue;
        const std::string name = row.reference.empty() ? formatDay(row.day) : row.reference;
        std::string reference = name;
        for (int copy = 2; !places.try_emplace(reference, all.size()).second; ++copy)
            reference = name + " (" + std::to_string(copy) + ')';
        all.push_back({.channel = m_files.channel,
                       .reference = reference,
                       .batch = row.batch,
                       .trace = row.party,
                       .day = row.day,
                       .amount = {amount, row.amount.currency},
                       .remainder = {0, row.amount.currency}});
    }
    // Money that comes back into the balance cancels the payout that it names, or else the latest one of its amount.
    for (const ListedRow &listed : m_listed) {
        const Movement &row = listed.movement;
        const Money amount{row.amount.minor + row.fee, row.amount.currency};
        if (row.kind != MovementKind::Payout || amount.minor <= 0)
            continue;
        const auto fits = [&](const Payout &own) {
            return own.state != PayoutState::Cancelled && own.amount == amount && own.day <= row.day;
        };
        if (const auto named = places.find(row.reference); named != places.end() && all[named->second].amount == amount)
            all[named->second].state = PayoutState::Cancelled;
        else if (const auto latest = std::find_if(all.rbegin(), all.rend(), fits); latest != all.rend())
            latest->state = PayoutState::Cancelled;
    }
    return all;
}

std::vector<FundBalance> ChannelLedger::balances(std::optional<Day> firstDay, std::optional<Day> lastDay) const
{
    std::map<Currency, Day> ends;
    for (const auto &[key, sums] : m_sums) {
        const bool hasStatement = std::ranges::count(m_files.statements, key.first, &Statement::currency) > 0;
        if (key.second >= m_files.firstDay() && (hasStatement || sums[FundLine::Takings].rows > 0))
            ends[key.first] = key.second;
    }
    std::vector<FundBalance> all;
    const Day first = std::max(m_files.firstDay(), firstDay.value_or(Day::min()));
    for (const auto &[currency, end] : ends) {
        if (const Day last = std::min(end, lastDay.value_or(end)); first <= last)
            all.push_back(balanceIn(currency, first, last));
    }
    return all;
}

FundBalance ChannelLedger::balanceIn(Currency currency, Day firstDay, Day lastDay) const
{
    const auto opening = m_openings.find(currency);
    FundBalance balance{.account = {m_files.channel, currency},
                        .firstDay = firstDay,
                        .lastDay = lastDay,
                        .isStated = opening != m_openings.end(),
                        .statedThrough = m_statedDays.last()};
    balance.opening = balance.closing = balance.isStated ? opening->second : 0;
    for (const auto &[key, sums] : std::ranges::subrange(m_sums.lower_bound({currency, Day::min()}),
                                                         m_sums.upper_bound({currency, Day::max()}))) {
        const Day day = key.second;
        const Minor change = movedIn(sums) + sums[FundLine::Gaps].amount;
        // Over all days, whatever settled later than it was billed cancels out.
        balance.unexplained += sums[FundLine::Timing].amount;
        balance.opening += day < firstDay ? change : 0;
        balance.closing += day <= lastDay ? change : 0;
        if (day < firstDay || day > lastDay)
            continue;
        for (const FundLine line : allOf<FundLine>())
            balance.lines[line] += sums[line];
        for (const auto &[line, since] : {std::pair(FundLine::Unsettled, &balance.unsettledSince),
                                          {FundLine::InTransit, &balance.inTransitSince}}) {
            if (sums[line].rows > 0 && !*since)
                *since = day;
        }
    }
    for (Day day = firstDay; day <= std::min(lastDay, balance.statedThrough.value_or(Day::min()));
         day += std::chrono::days(1)) {
        if (!m_statedDays.has(day))
            balance.missingDays.push_back(day);
    }
    return balance;
}

} // namespace fenhao
