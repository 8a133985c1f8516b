#pragma once

#include "core/store/tables/importtable.h"
#include "tests/support/steppedcasedesk.h"

namespace fenhao::test {

inline constexpr Day kDay(std::chrono::year(2026) / 11 / 11);

/// A desk whose 11 November is billed, compared and closed, and whose clock stands on the day after.
/// OK0 and on match at 100.00 with a fee of 0.60, OK1 has a refund of 30.00, and FEE's fee is a fen off. LONG,
/// for 40.00, is open; SHORT, for 25.00, is written off. One record is in quarantine.
class ClosedDay : public SteppedCaseDesk
{
public:
    explicit ClosedDay(int matches = 20);

    /// Compares the day again, and closes it.
    Seal closeDay();

    Seal seal;
};

} // namespace fenhao::test
