#pragma once

#include "core/base/instant.h"

#include <QTimeZone>

#include <optional>
#include <string_view>

namespace fenhao {

/// A time zone that caches its offset between two clock changes, since QTimeZone is too slow to ask for each record.
/// One thread at a time.
class Zone
{
public:
    /// `name` is an IANA name such as `Asia/Shanghai`.
    explicit Zone(std::string_view name);
    static bool exists(std::string_view name);

    Duration offsetAt(Instant instant) const;
    LocalTime toLocal(Instant instant) const { return LocalTime(instant.time_since_epoch() + offsetAt(instant)); }
    Day dayOf(Instant instant) const { return std::chrono::floor<std::chrono::days>(toLocal(instant)); }

    /// A reading that the clocks repeat or skip takes the offset from before the change.
    Instant toInstant(LocalTime reading) const;

private:
    QTimeZone m_zone;
    mutable Instant m_from;
    mutable Instant m_until;
    mutable Duration m_offset{};
};

} // namespace fenhao
