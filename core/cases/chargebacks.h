#pragma once

#include "core/store/tables/chargebacktable.h"

namespace fenhao {

class Workspace;

/// Opens, updates or clears the chargeback finding of each payment in `changed`. `withdrawal` is set where the
/// chargebacks were withdrawn rather than added. Runs inside a write transaction.
void reviewChargebacks(Workspace &workspace, const Chargebacks &changed, Instant now,
                       std::optional<std::int64_t> withdrawal = {});

} // namespace fenhao
