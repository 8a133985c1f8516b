#pragma once

#include "core/files/recognition.h"
#include "core/model/event.h"

#include <set>

namespace fenhao {

/// The merchant accounts that a file's rows name, and the payment numbers that each has used.
class AccountUse
{
public:
    /// Two accounts that use the same payment number in one channel, so that their payments would be taken for one.
    struct Clash
    {
        std::string channel;
        std::string first;
        std::string second;
    };

    void addAccount(const std::string &account);
    void addPayment(const std::string &account, KeyView key);
    AccountUse &operator+=(const AccountUse &other);

    const std::set<std::string> &accounts() const { return m_accounts; }
    /// Accounts that are both listed under their channel are one merchant's, and do not clash.
    std::optional<Clash> findClash(const Config &config) const;

private:
    std::set<std::string> m_accounts;
    /// Hashes of payment numbers, by channel and account.
    std::map<std::pair<std::string, std::string>, std::vector<std::uint64_t>> m_payments;
    decltype(m_payments)::value_type *m_last = nullptr;
};

/// Notes the accounts at the top of a file, and chooses the channels that it and its rows go to.
void routeByAccount(std::string_view head, const QString &fileName, const Config &config, bool channelGiven,
                    Recognition &found);

} // namespace fenhao
