#pragma once

namespace fenhao {

class Inquiry;

/// Finds the column whose values are in the bills, the one whose amounts agree with the bills' on those, and whether
/// the rows are payments or refunds. Returns false if the bills have none of the table's values.
bool chooseKeyAndAmount(Inquiry &inquiry);

} // namespace fenhao
