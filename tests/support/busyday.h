#pragma once

#include "core/config/config.h"

namespace fenhao::test {

/// The feeds of a day of orders that all match, for benchmarks. Our records trail their events by a second and the
/// channel's by forty, on average, and one in a hundred comes again an hour later.
struct BusyDay
{
    std::int64_t orders = 0;
    bool randomNumbers = true;
    /// Days after kStart.
    int day = 0;

    /// From FENHAO_ORDERS and FENHAO_ORDERED.
    static BusyDay asked(int usualOrders);
    /// A feed for each side, in `folder`.
    static Config configIn(const QString &folder);

    std::string paymentNo(std::int64_t order) const;
    /// Replaces both feeds.
    void write(const QString &folder) const;
};

} // namespace fenhao::test
