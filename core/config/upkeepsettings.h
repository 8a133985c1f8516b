#pragma once

#include "core/config/setting.h"
#include "core/config/upkeep.h"

#include <QDir>

namespace fenhao {

/// Reads `backups` and `archives` from the top of a configuration. Throws Failure.
Upkeep readUpkeep(const Setting &root, const QDir &folder);
/// Adds the settings that are not the defaults.
void writeUpkeep(const Upkeep &upkeep, Json &root);

} // namespace fenhao
