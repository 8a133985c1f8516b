#pragma once

#include "core/api/values/page.h"

#include <QStringList>

namespace fenhao {

class Workspace;

/// Checks the cases, their decisions and attachments, and the operators against the audit log, and names what differs.
/// Runs inside a transaction.
QStringList verifyCases(Workspace &workspace, const Scope &scope = {});

} // namespace fenhao
