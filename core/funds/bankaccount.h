#pragma once

#include "core/api/values/funds.h"
#include "core/funds/channelfiles.h"

namespace fenhao {

/// One statement's closing balance is not what the next one starts from.
struct BalanceGap
{
    /// This is the later statement's day.
    Day day{};
    std::string account{};
    Money expected{};
    Money delta{};
};

/// One bank account in one currency, with each line once however many statements have it.
class BankAccount
{
public:
    /// Returns the accounts that the statements are of. Runs inside a transaction.
    static std::vector<BankAccount> of(Workspace &workspace, const std::vector<Statement> &inForce);

    /// Formats put a bank's code before an account's number, or a currency after it.
    static bool areSame(std::string_view one, std::string_view other);

    BankAccount(std::string number, Currency currency)
        : m_number(std::move(number))
        , m_currency(currency)
    {}

    const std::string &number() const { return m_number; }
    Currency currency() const { return m_currency; }
    /// The lines are sorted by day.
    const std::vector<BankLine> &lines() const { return m_lines; }
    const CoveredDays &days() const { return m_days; }
    const std::vector<BalanceGap> &gaps() const { return m_gaps; }
    /// Returns the balance at the end of the day, or of the last day that is covered if that is earlier.
    BankBalance balanceOn(Day day) const;

private:
    struct Download
    {
        const Statement *statement = nullptr;
        std::vector<Movement> lines;
    };

    void merge(std::vector<Download> downloads);
    void add(const Download &download);
    bool follows(const Download &download) const;

    std::string m_number;
    Currency m_currency;
    std::vector<BankLine> m_lines;
    /// This has the places in m_lines of the lines with each day and amount.
    std::map<std::pair<Day, Minor>, std::vector<std::size_t>> m_places;
    CoveredDays m_days;
    std::vector<BalanceGap> m_gaps;
    std::optional<Minor> m_closing;
};

} // namespace fenhao
