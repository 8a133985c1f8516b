#pragma once

namespace fenhao {

class Inquiry;

/// Finds the column whose times are nearest to the bills', with its zone and its order of day and month.
void chooseTime(Inquiry &inquiry);

} // namespace fenhao
