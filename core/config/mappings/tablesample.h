#pragma once

#include <string>
#include <vector>

namespace fenhao {

/// A table's header and some of its rows.
struct TableSample
{
    /// A column with more different values than this is not one of words, such as a status is.
    static constexpr std::size_t kMostWords = 30;

    std::vector<std::string> header;
    std::vector<std::vector<std::string>> rows;

    /// Returns up to kMostWords distinct values, in lower case, from the first of `columns` that the header has.
    std::vector<std::string> wordsUnder(const std::vector<std::string> &columns) const;
};

} // namespace fenhao
