#pragma once

#include "core/config/config.h"

namespace fenhao {

/// Returns the name of the zone in which the user types and reads times. That is the computer's zone, unless it is UTC,
/// which suggests that nobody has set it. Then it is the zone of the first channel that is not in UTC.
std::string personalZone(const Config &config);

} // namespace fenhao
