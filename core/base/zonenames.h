#pragma once

#include "core/base/zone.h"

#include <map>
#include <string>

namespace fenhao {

/// Maps a word, in lower case, to the name of the zone that it stands for.
using ZoneWords = std::map<std::string, std::string, std::less<>>;

/// Returns the zone abbreviations that Adyen's reports use. `CST` and `IST` each name several zones, so they are left
/// to the user. Stored rows are read with this list, so it must never change.
const ZoneWords &zoneAbbreviations();

/// The zone that a word names: by `listed`, or as an abbreviation, an offset or an IANA name. Empty if none.
std::string zoneNamed(std::string_view word, const ZoneWords *listed);

/// Returns this thread's cached Zone of that name. The name must be that of a zone that exists.
const Zone &cachedZone(std::string_view name);

} // namespace fenhao
