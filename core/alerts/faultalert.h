#pragma once

#include "core/api/values/alert.h"

namespace fenhao {

class Workspace;

/// Raises or restates the alert with `fault` as its detail, or clears it if that is empty. It runs outside any
/// transaction, and writes only if something has changed.
void reportFault(Workspace &workspace, Alert alert, const QString &fault, Instant now);

} // namespace fenhao
