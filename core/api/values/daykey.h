#pragma once

#include "core/base/instant.h"

#include <string>

namespace fenhao {

/// A channel's day.
struct DayKey
{
    std::string channel;
    Day day;

    /// Returns the subject of the day's entries in the audit log.
    std::string subject() const;
    auto operator<=>(const DayKey &) const = default;
};

} // namespace fenhao
