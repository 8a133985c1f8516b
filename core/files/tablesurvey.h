#pragma once

#include "core/api/values/origin.h"
#include "core/config/mappings/tablesample.h"
#include "core/formats/tables/mappedcells.h"

namespace fenhao {

/// The records at the top of a file that are not blank.
std::vector<RawRecord> recordsOf(std::string_view head, std::optional<char> quotedBy);
/// The header and the first rows after it.
TableSample sampleOf(std::string_view head, const Layout &layout, std::int64_t headerLine);

/// Recognises a row of sums that a person or a report added below a table.
bool isTotalRow(std::string_view row, char separator);
/// Returns whether the cell looks like an amount, a number or a time.
bool isFigure(std::string_view cell);
/// The first line that may be a record, as it has a figure among three values or more, or beside an id.
std::optional<std::int64_t> lineOfFirstRow(std::string_view head);
/// The first line above the header that has its figures in the same columns as the row below the header.
std::optional<std::int64_t> lineOfRowAbove(std::string_view head, const TableSample &sample, char separator,
                                           std::int64_t headerLine);

/// How many values the file's rows have, with the empty ones at their end. A row with more has been shifted.
std::size_t surveyWidth(std::string_view head, const Layout &layout, const TargetColumns &columns,
                        std::int64_t headerLine);
/// Sets the layout's `exactIds` and `roundedIds` from the ids in the sample.
void surveyIds(const TableSample &sample, const TargetColumns &columns, Layout &layout);

} // namespace fenhao
