#include "core/files/accounts.h"

#include "core/files/tablesurvey.h"
#include "core/formats/bills/alipayrows.h"
#include "core/formats/rowreader.h"

#include <QRegularExpression>

#include <xxhash.h>

namespace fenhao {
namespace {

// A file with more accounts is refused later, for having too many channels. This limit bounds its memory until then.
constexpr std::size_t kMostAccounts = 100'000;

std::string accountInTitle(std::string_view head, const QString &fileName, const Config &config,
                           const Recognition &found)
{
    static const QRegularExpression merchant(QStringLiteral(R"(ZM_(\d{15})(?!\d))"));
    if (found.layout.format == Format::UnionPay && trimmed(head).empty())
        return merchant.match(fileName).captured(1).toStdString();
    if (found.layout.format != Format::Alipay)
        return {};
    // Alipay adds 0156 to the merchant's 16-digit id, and people know it by either.
    constexpr std::size_t kIdDigits = 16;
    std::string account = AlipayRows::accountIn(head.substr(0, head.find(found.headerText)));
    if (config.channelOfAccount(account).empty() && !config.channelOfAccount(account.substr(0, kIdDigits)).empty())
        account.resize(std::min(account.size(), kIdDigits));
    return account;
}

AccountUse useAtTop(std::string_view head, const Config &config, Recognition &found)
{
    const Layout &layout = found.layout;
    const bool isTable = layout.format == Format::Table;
    const std::unique_ptr<RowReader> rows = RowReader::open(layout, config);
    AccountUse use;
    for (const RawRecord &record : recordsOf(head, isTable ? std::optional(layout.separator) : std::nullopt)) {
        RecordFields fields;
        if (record.line <= found.headerLine || record.bytes == found.headerText || rows->read(record.bytes, fields))
            continue;
        // A mapping that has no column for the account shows that in its first row.
        if (fields.account.empty() && isTable && use.accounts().empty())
            break;
        const bool byProvider =
            config.channelOfAccount(fields.account).empty() && !config.channelOfAccount(fields.provider).empty();
        const std::string account(byProvider ? fields.provider : fields.account);
        found.mayMixAccounts = found.mayMixAccounts || isTable || !fields.provider.empty();
        use.addAccount(account);
        if (const std::string_view listed = config.channelOfAccount(account); fields.otherType.empty())
            use.addPayment(account, {listed.empty() ? found.channel : listed, fields.text[Field::PaymentNo],
                                     fields.text[Field::RefundNo]});
    }
    return use;
}

} // namespace

void AccountUse::addAccount(const std::string &account)
{
    if (!account.empty() && m_accounts.size() < kMostAccounts)
        m_accounts.insert(account);
}

void AccountUse::addPayment(const std::string &account, KeyView key)
{
    if (account.empty() || key.isRefund() || m_payments.size() >= kMostAccounts)
        return;
    if (m_last == nullptr || m_last->first.first != key.channel || m_last->first.second != account)
        m_last = &*m_payments.try_emplace({std::string(key.channel), account}).first;
    m_last->second.push_back(XXH3_64bits(key.paymentNo.data(), key.paymentNo.size()));
}

AccountUse &AccountUse::operator+=(const AccountUse &other)
{
    for (const std::string &account : other.m_accounts)
        addAccount(account);
    for (const auto &[owner, hashes] : other.m_payments) {
        std::vector<std::uint64_t> &own = m_payments[owner];
        own.insert(own.end(), hashes.begin(), hashes.end());
    }
    return *this;
}

std::optional<AccountUse::Clash> AccountUse::findClash(const Config &config) const
{
    struct User
    {
        const std::string *account;
        bool isListed;
    };
    std::map<std::string_view, std::vector<std::pair<User, const std::vector<std::uint64_t> *>>> byChannel;
    for (const auto &[owner, hashes] : m_payments)
        byChannel[owner.first].push_back(
            {{&owner.second, config.channelOfAccount(owner.second) == owner.first}, &hashes});

    for (const auto &[channel, users] : byChannel) {
        if (users.size() < 2 || std::ranges::all_of(users, [](const auto &user) { return user.first.isListed; }))
            continue;
        std::vector<std::pair<std::uint64_t, const User *>> uses;
        for (const auto &[user, hashes] : users) {
            for (const std::uint64_t hash : *hashes)
                uses.emplace_back(hash, &user);
        }
        std::ranges::sort(uses);
        const auto clash = std::ranges::adjacent_find(uses, [](const auto &one, const auto &next) {
            return one.first == next.first && one.second != next.second &&
                   !(one.second->isListed && next.second->isListed);
        });
        if (clash != uses.end())
            return Clash{std::string(channel), *clash->second->account, *std::next(clash)->second->account};
    }
    return std::nullopt;
}

void routeByAccount(std::string_view head, const QString &fileName, const Config &config, bool channelGiven,
                    Recognition &found)
{
    if (found.layout.format == Format::JsonLines)
        return;
    found.account = accountInTitle(head, fileName, config, found);
    AccountUse use = found.layout.format == Format::Alipay ? AccountUse() : useAtTop(head, config, found);
    const std::set<std::string> inRows = use.accounts();
    use.addAccount(found.account);
    const auto isListed = [&config](const std::string &account) { return !config.channelOfAccount(account).empty(); };
    if (!channelGiven && !use.accounts().empty() && std::ranges::all_of(use.accounts(), isListed))
        found.channel = config.channelOfAccount(*use.accounts().begin());

    const bool anyListed =
        std::ranges::any_of(config.channels, [](const auto &own) { return !own.second.accounts.empty(); });
    if (!channelGiven && !found.channel.empty() && use.findClash(config))
        found.layout.routing = Routing::Apart;
    else if (anyListed && (channelGiven ? inRows.size() > 1 : !inRows.empty()))
        found.layout.routing = Routing::Listed;
}

} // namespace fenhao
