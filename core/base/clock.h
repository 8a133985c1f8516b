#pragma once

#include "core/base/instant.h"

namespace fenhao {

inline Instant wallClock()
{
    return std::chrono::time_point_cast<Duration>(std::chrono::system_clock::now());
}

} // namespace fenhao
