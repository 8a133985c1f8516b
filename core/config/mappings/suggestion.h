#pragma once

#include "core/config/mappings/mapping.h"

namespace fenhao {

/// A table's header and its first rows.
struct TableSample
{
    std::vector<std::string> header;
    std::vector<std::vector<std::string>> rows;

    /// Returns up to twenty distinct values, in lower case, from the first of `columns` that the header has.
    std::vector<std::string> wordsUnder(const std::vector<std::string> &columns) const;
};

/// A first guess from English and Chinese headers and words, for a person to check.
Mapping suggestMapping(const TableSample &sample);
/// Adds the meanings that can be guessed for the sample's status and kind words.
void suggestWords(const TableSample &sample, Mapping &mapping);

} // namespace fenhao
