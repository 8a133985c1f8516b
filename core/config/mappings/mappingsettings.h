#pragma once

#include "core/config/mappings/mapping.h"
#include "core/config/setting.h"

namespace fenhao {

/// The configuration's `profiles`. Throws Failure, naming the key.
Mapping::Words<Mapping> readMappings(const Setting &setting);
/// Every setting, so that it reads back the same whatever it once extended.
Json mappingToJson(const Mapping &mapping);

} // namespace fenhao
