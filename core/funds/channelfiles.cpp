#include "core/funds/channelfiles.h"

#include <algorithm>
#include <ranges>

namespace fenhao {

void CoveredDays::add(Day first, Day last)
{
    for (Day day = first; day <= last; day += std::chrono::days(1))
        m_days.insert(day);
}

bool CoveredDays::hasAll(Day first, Day last) const
{
    return std::distance(m_days.lower_bound(first), m_days.upper_bound(last)) == (last - first).count() + 1;
}

std::vector<ChannelFiles> ChannelFiles::of(const std::vector<Statement> &inForce, const Config &config)
{
    std::map<std::string, ChannelFiles> channels;
    for (const Statement &statement : inForce) {
        if (isFromBank(statement.format))
            continue;
        const ChannelFiles empty{statement.channel, config.channel(statement.channel).funds.value_or(FundRules())};
        channels.try_emplace(statement.channel, empty).first->second.statements.push_back(statement);
    }
    const auto values = channels | std::views::values;
    return {values.begin(), values.end()};
}

CoveredDays ChannelFiles::daysListing(bool Statement::*lists, const DailySums &billed) const
{
    CoveredDays days;
    std::map<std::pair<std::string, Currency>, const Statement *> latest;
    for (const Statement &own : statements) {
        if (!(own.*lists))
            continue;
        days.add(own.firstDay, own.lastDay);
        // A channel makes no file for a day on which nothing moved, and then the balances on either side agree. They
        // also do if it pays everything out each day, so a day with trades is not taken for a quiet one.
        const Statement *before = std::exchange(latest[{own.account, own.currency}], &own);
        if (before == nullptr || !own.opening || before->closing != own.opening)
            continue;
        for (Day day = before->lastDay + std::chrono::days(1); day < own.firstDay; day += std::chrono::days(1)) {
            if (own.sequence ? own.sequence == *before->sequence + 1 : !billed.contains({own.currency, day}))
                days.add(day, day);
        }
    }
    return days;
}

std::vector<std::string> ChannelFiles::payers() const
{
    if (!rules.payers.empty())
        return rules.payers;
    if (format() == StatementFormat::WechatFunds)
        return {"财付通", "TENPAY"};
    if (format() == StatementFormat::AlipayFunds)
        return {"支付宝", "ALIPAY"};
    return {std::string(nameOf(format()))};
}

} // namespace fenhao
