#pragma once

#include "core/config/mappings/mapping.h"
#include "core/config/mappings/tablesample.h"

namespace fenhao {

// The functions below recognise the column headers and cell values that shops' exports use, in English and Chinese.
// Pass a cell's value in lower case.

/// Returns how usual the header is for the target: zero if it is not, and more the likelier it is.
int usualness(ColumnTarget target, std::string_view header);
/// Whether the header says that its amounts are in fen or cents.
bool namesMinorUnits(std::string_view header);

/// The same word can mean two things: an order that is being refunded has been paid, while its refund is pending.
std::optional<Status> usualStatus(std::string_view word, Kind of);
std::optional<RowKind> usualKind(std::string_view word);
/// Returns an empty name for a way to pay that goes through no channel, such as cash.
std::optional<std::string> usualChannel(std::string_view word);

/// Adds the usual meanings of the sample's status, kind and channel words that have none yet.
void addUsualWords(const TableSample &sample, Mapping &mapping);

/// Makes a first guess from the names and words alone, for a feed's records, which have no bill to be held against.
Mapping usualMapping(const TableSample &sample);

} // namespace fenhao
