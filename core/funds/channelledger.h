#pragma once

#include "core/funds/bankaccount.h"

#include <span>

namespace fenhao {

/// A payout, a chargeback or its fee, with the import that it came in.
struct ListedRow
{
    Movement movement{};
    std::int64_t importId = 0;
};

/// One channel's balance from day to day, as its statements and its stored tie have it.
class ChannelLedger
{
public:
    /// Runs inside a transaction.
    ChannelLedger(Workspace &workspace, ChannelFiles files);

    const ChannelFiles &files() const { return m_files; }
    /// Each row is there once, however many files have it.
    const std::vector<ListedRow> &listed() const { return m_listed; }
    const std::vector<BalanceGap> &gaps() const { return m_gaps; }
    const CoveredDays &statedDays() const { return m_statedDays; }
    CoveredDays daysListingPayouts() const { return m_files.daysListing(&Statement::listsPayouts, m_billed); }
    /// Returns them as the channel states them, before any is tied to the bank.
    std::vector<Payout> payouts() const;

    const DailySums &sums() const { return m_sums; }
    void add(Day day, FundLine line, const Money &amount) { m_sums[{amount.currency, day}][line] += {1, amount.minor}; }
    /// Returns a balance for each currency that has a statement or a trade by the period's end.
    std::vector<FundBalance> balances(std::optional<Day> firstDay, std::optional<Day> lastDay) const;

    /// Returns the lines that a listed row counts in, each with its amount.
    static std::array<std::pair<FundLine, Minor>, 2> linesOf(const Movement &row);

private:
    void readListed(Workspace &workspace);
    void chainBalances(Currency currency);
    void chainAccount(const std::string &account, std::span<const Statement *const> chain, bool usesRows);
    Minor movedBetween(Currency currency, Day first, Day last) const;
    FundBalance balanceIn(Currency currency, Day firstDay, Day lastDay) const;

    ChannelFiles m_files;
    DailySums m_billed;
    DailySums m_sums;
    CoveredDays m_statedDays;
    std::vector<ListedRow> m_listed;
    std::vector<BalanceGap> m_gaps;
    /// This has the balance before the first statement, for each currency that has one.
    std::map<Currency, Minor> m_openings;
};

} // namespace fenhao
