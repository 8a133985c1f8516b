#pragma once

#include "core/model/event.h"
#include "core/store/tables/auditlog.h"

namespace fenhao {

class Workspace;

/// What people can ask of the engine. Each runs inside a write transaction, from any process, leaves an audit
/// entry, and throws Failure if it cannot be done.
namespace decisions {

void recheckNow(Workspace &workspace, const Key &key, const AuditStamp &act);
void setFeedPaused(Workspace &workspace, const std::string &feed, bool paused, const AuditStamp &act);
void dismissAlert(Workspace &workspace, std::int64_t alertId, const AuditStamp &act);

} // namespace decisions
} // namespace fenhao
