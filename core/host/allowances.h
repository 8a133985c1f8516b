#pragma once

#include "core/api/values/clientfile.h"
#include "core/api/values/page.h"
#include "core/host/callcontext.h"

namespace fenhao {

// These hold the client of a server to its Allowances, and throw Failure. They let anyone else through.

/// Refuses a host, file or secret that `wanted` names and the stored configuration does not.
void requireAllowedReach(const CallContext &caller, const Config &wanted);
void requireAnyConnection(const CallContext &caller);
/// Returns where the archive is. A client only chooses its name.
QString archivePathFor(const CallContext &caller, const HostPath &file);

/// Refuses a page that would fill the server's memory, and returns any other.
PageRequest allowedPage(const CallContext &caller, const PageRequest &page);

} // namespace fenhao
