#pragma once

#include "core/base/zone.h"

#include <map>
#include <string>

namespace fenhao {

/// The zone that each word stands for, by the word in lower case.
using ZoneWords = std::map<std::string, std::string, std::less<>>;

/// Those of Adyen's reports. `CST` and `IST` each name several zones, so they are left to the user.
/// Stored rows are read with this list, so it must never change.
const ZoneWords &zoneAbbreviations();

/// The zone that a word names: by `listed`, or as an abbreviation, an offset or an IANA name. Empty if none.
std::string zoneNamed(std::string_view word, const ZoneWords *listed);

/// The calling thread's own zone of that name, which exists.
const Zone &cachedZone(std::string_view name);

} // namespace fenhao
