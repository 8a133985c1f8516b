#include "core/config/mappings/tablesample.h"

#include "core/base/text.h"
#include "core/config/mappings/header.h"

#include <set>

namespace fenhao {

std::vector<std::string> TableSample::wordsUnder(const std::vector<std::string> &columns) const
{
    std::set<std::string> words;
    const Header known(header);
    for (const std::string &name : columns) {
        const std::optional<std::size_t> column = known.find({name});
        for (const std::vector<std::string> &row : rows) {
            if (column && *column < row.size() && !bareValue(row[*column]).empty() && words.size() < kMostWords)
                words.insert(asciiLower(bareValue(row[*column])));
        }
        if (column)
            break;
    }
    return {words.begin(), words.end()};
}

} // namespace fenhao
