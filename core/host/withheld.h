#pragma once

#include "core/api/values/dayrow.h"
#include "core/api/values/dossier.h"
#include "core/api/values/search.h"
#include "core/host/callcontext.h"

namespace fenhao {

/// A raw record can hold any of a payer's details, under any name. These take the raw records out of a response, unless
/// the caller may see them.
QuarantineRow shownTo(const CallContext &caller, QuarantineRow row);
Hits shownTo(const CallContext &caller, Hits hits);
WorkspaceStatus shownTo(const CallContext &caller, WorkspaceStatus status);
/// This one also notes that the caller has the case open.
Dossier shownTo(const CallContext &caller, Dossier dossier);
/// A filter that searched the raw records would tell what is in them.
QuarantineFilter allowedFor(const CallContext &caller, QuarantineFilter filter);

/// Takes the archive's path out, unless the caller may know it.
DayRow shownTo(const CallContext &caller, DayRow row);

} // namespace fenhao
