#pragma once

#include "core/base/instant.h"

#include <QString>

namespace fenhao {

inline Instant wallClock()
{
    return std::chrono::time_point_cast<Duration>(std::chrono::system_clock::now());
}

/// The system account's name, under which a person's decisions are recorded.
QString operatorName();

} // namespace fenhao
