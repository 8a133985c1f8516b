#pragma once

#include "core/config/mappings/mapping.h"
#include "core/config/setting.h"

namespace fenhao {

/// Reads the configuration's `profiles` key, which holds the mappings. Throws Failure, naming the key.
Mapping::Words<Mapping> readMappings(const Setting &setting);
/// Writes the mapping in full, so that it reads back the same whichever built-in mapping it extended.
Json mappingToJson(const Mapping &mapping);

} // namespace fenhao
