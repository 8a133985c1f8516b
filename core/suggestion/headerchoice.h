#pragma once

namespace fenhao {

class Inquiry;

/// Maps a table by its headers alone, for when the bills have none of its rows.
void chooseByHeaders(Inquiry &inquiry, bool areRefundsElsewhere);

/// Maps by its header each column that no row can do without, and that the bills did not show.
void chooseNeededByHeaders(Inquiry &inquiry);

} // namespace fenhao
