#pragma once

#include "core/api/values/page.h"
#include "core/base/progress.h"

#include <QStringList>

namespace fenhao {

class Workspace;

/// Checks the statements, the ties by hand and the exported vouchers against the audit log. Then it ties the trades
/// again from the files, and checks the stored result and the cases. With days in the scope, only those days'
/// statements and sums are worked out again. Returns the faults. Runs inside a transaction.
QStringList verifyFunds(Workspace &workspace, const Scope &scope, const ProgressReport &progress = {});

} // namespace fenhao
