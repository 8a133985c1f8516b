#pragma once

#include "core/config/config.h"

namespace fenhao {

/// The name of the zone in which the person at this computer types and reads times. That is the computer's own, unless
/// it is UTC, as on a machine that nobody has set: then it is that of the first channel that has another.
std::string personalZone(const Config &config);

} // namespace fenhao
