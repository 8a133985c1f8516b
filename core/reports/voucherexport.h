#pragma once

#include "core/api/facets/funds.h"

namespace fenhao {

class Workspace;

/// Runs outside any transaction. The vouchers are noted as exported before the file appears, so that no file has a
/// voucher that a later export would have again. Throws Failure.
Exported exportVouchers(Workspace &workspace, const call::ExportVouchers &asked, const AuditStamp &act);

} // namespace fenhao
