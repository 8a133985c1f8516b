#pragma once

#include "core/funds/vouchers.h"
#include "core/reports/reporting.h"

namespace fenhao {

/// Writes the bank reconciliation statement (银行存款余额调节表) of each account that the range's channels are paid
/// into.
void writeBankReconciliation(const Reporting &report, const Vouchers &vouchers);

} // namespace fenhao
