#pragma once

#include "core/api/values/notification.h"
#include "core/api/values/operator.h"

namespace fenhao {

class Workspace;

/// Works the notifications out from the audit log, inside a transaction.
Notifications notificationsFor(Workspace &workspace, const Operator &person, std::int64_t afterEntry);

} // namespace fenhao
