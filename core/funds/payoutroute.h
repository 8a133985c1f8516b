#pragma once

#include "core/funds/bankaccount.h"

namespace fenhao {

/// What is known of the way from one channel's balance to the bank.
class PayoutRoute
{
public:
    /// `listed` are the days on which the channel's statements would list a payout. It borrows from `accounts`.
    PayoutRoute(const ChannelFiles &files, CoveredDays listed, const std::vector<BankAccount> &accounts);

    const std::string &channel() const { return m_channel; }
    /// These are the accounts that its payouts may go to.
    const std::vector<const BankAccount *> &accounts() const { return m_accounts; }
    std::chrono::days payoutDays() const { return m_payoutDays; }

    bool leadsTo(const BankLine &line) const;
    bool isFromPayer(const BankLine &line) const;
    /// Whether the bank's statements cover all of the days on which the payout could have arrived.
    bool isOverdue(const Payout &payout) const;
    /// Whether the channel's statements cover all of the days on which the line's payout could have been made.
    bool wouldListPayoutOf(const BankLine &line) const
    {
        return m_listed.hasAll(line.movement.day - m_payoutDays, line.movement.day);
    }
    std::optional<Day> bankThrough() const;

private:
    std::string m_channel;
    QStringList m_payers;
    std::chrono::days m_payoutDays;
    CoveredDays m_listed;
    std::vector<const BankAccount *> m_accounts;
};

} // namespace fenhao
