#include "core/funds/payoutroute.h"

#include "core/base/text.h"

namespace fenhao {

namespace {

/// Banks wrap a name anywhere, and write its brackets in either width.
QString comparableName(const std::string &name)
{
    return toQString(name).normalized(QString::NormalizationForm_KC).simplified().remove(u' ').toUpper();
}

} // namespace

PayoutRoute::PayoutRoute(const ChannelFiles &files, CoveredDays listed, const std::vector<BankAccount> &accounts)
    : m_channel(files.channel)
    , m_payoutDays(files.rules.payoutDays)
    , m_listed(std::move(listed))
{
    for (const std::string &payer : files.payers())
        m_payers << comparableName(payer);
    for (const BankAccount &account : accounts) {
        if (files.rules.bankAccount.empty() || BankAccount::areSame(files.rules.bankAccount, account.number()))
            m_accounts.push_back(&account);
    }
}

bool PayoutRoute::leadsTo(const BankLine &line) const
{
    return std::ranges::any_of(m_accounts, [&line](const BankAccount *own) { return own->number() == line.account; });
}

bool PayoutRoute::isFromPayer(const BankLine &line) const
{
    // A format with no place for the other party has its name in the text.
    const QString name = comparableName(line.movement.party.empty() ? line.movement.text : line.movement.party);
    return leadsTo(line) &&
           std::ranges::any_of(m_payers, [&name](const QString &payer) { return name.contains(payer); });
}

bool PayoutRoute::isOverdue(const Payout &payout) const
{
    // It can arrive in another currency only if the bank has no account in its own.
    const auto isInCurrency = [&payout](const BankAccount *own) { return own->currency() == payout.amount.currency; };
    const bool hasOwn = std::ranges::any_of(m_accounts, isInCurrency);
    return !m_accounts.empty() && std::ranges::all_of(m_accounts, [&](const BankAccount *own) {
        return (hasOwn && !isInCurrency(own)) || own->days().hasAll(payout.day, payout.day + m_payoutDays);
    });
}

std::optional<Day> PayoutRoute::bankThrough() const
{
    std::optional<Day> last;
    for (const BankAccount *account : m_accounts)
        last = std::max(last, account->days().last());
    return last;
}

} // namespace fenhao
