#pragma once

#include "core/store/tables/chargebacktable.h"

namespace fenhao {

class Workspace;

/// Opens, updates or clears the finding of each payment that these have been stored for, or taken from.
/// `withdrawal` is what took them. Inside a write transaction.
void reviewChargebacks(Workspace &workspace, const Chargebacks &changed, Instant now,
                       std::optional<std::int64_t> withdrawal = {});

} // namespace fenhao
