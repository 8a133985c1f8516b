#include "core/closing/feecheck.h"

#include "core/cases/feedrift.h"

namespace fenhao {

std::optional<Money> FeeCheck::add(const SideView &billed, Kind kind, const ChannelConfig &channel)
{
    const BillRules &rules = channel.bill;
    if (!rules.feeRate || !billed.fee)
        return std::nullopt;
    Minor expected = (magnitude(billed.paid.value_or(billed.amount).minor) * *rules.feeRate + 500'000) / 1'000'000;
    if (kind == Kind::Refund)
        expected = rules.feeReturned ? -expected : 0;

    const Money excess{billed.fee->minor - expected, billed.fee->currency};
    // Channels round in different ways, so one minor unit is never an overcharge by itself.
    if (magnitude(excess.minor) <= 1 || magnitude(excess.scaled()) <= channel.compare.feeTolerance) {
        m_slightlyOff += excess.minor != 0 ? 1 : 0;
        m_slightSum += excess.minor;
        return std::nullopt;
    }
    ++m_offRate;
    (excess.minor > 0 ? m_over : m_under) += excess.minor;
    return excess;
}

FeeCheck &FeeCheck::operator+=(const FeeCheck &other)
{
    m_offRate += other.m_offRate;
    m_over += other.m_over;
    m_under += other.m_under;
    m_slightlyOff += other.m_slightlyOff;
    m_slightSum += other.m_slightSum;
    return *this;
}

Minor FeeCheck::drift(Currency currency, const ChannelConfig &channel) const
{
    const Minor tolerance = std::max(channel.compare.feeTolerance, Money{1, currency}.scaled());
    return isFeeDrifting(m_slightlyOff, {m_slightSum, currency}, tolerance) ? m_slightSum : 0;
}

std::int64_t FeeCheck::rows(Currency currency, const ChannelConfig &channel) const
{
    return m_offRate + (drift(currency, channel) != 0 ? m_slightlyOff : 0);
}

Minor FeeCheck::overcharged(Currency currency, const ChannelConfig &channel) const
{
    return m_over + std::max<Minor>(0, drift(currency, channel));
}

Minor FeeCheck::undercharged(Currency currency, const ChannelConfig &channel) const
{
    return m_under + std::min<Minor>(0, drift(currency, channel));
}

} // namespace fenhao
