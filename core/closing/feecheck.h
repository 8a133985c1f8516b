#pragma once

#include "core/config/config.h"

namespace fenhao {

/// Checks a bill's fees in one currency against the contract rate.
class FeeCheck
{
public:
    /// Returns the fee less what the rate gives, if that is more than rounding can explain.
    std::optional<Money> add(const SideView &billed, Kind kind, const ChannelConfig &channel);
    FeeCheck &operator+=(const FeeCheck &other);

    /// rows(), overcharged() and undercharged() include the small differences too, when those lean one way further than
    /// rounding would.
    std::int64_t rows(Currency currency, const ChannelConfig &channel) const;
    Minor overcharged(Currency currency, const ChannelConfig &channel) const;
    Minor undercharged(Currency currency, const ChannelConfig &channel) const;

private:
    Minor drift(Currency currency, const ChannelConfig &channel) const;

    std::int64_t m_offRate = 0;
    Minor m_over = 0;
    Minor m_under = 0;
    std::int64_t m_slightlyOff = 0;
    Minor m_slightSum = 0;
};

} // namespace fenhao
