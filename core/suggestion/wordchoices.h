#pragma once

#include <map>
#include <string>

namespace fenhao {

class Inquiry;

/// How one word's rows stand in the bills. Only rows that the bills could have are counted.
struct WordCounts
{
    std::int64_t rows = 0;
    std::int64_t billed = 0;
    std::int64_t refunded = 0;
    std::int64_t withoutTime = 0;
    /// The billed rows, by their channel.
    std::map<std::string, std::int64_t> channels;
};

/// With `onlySuccesses`, it counts the rows that the mapping takes for paid.
std::map<std::string, WordCounts> countWords(const Inquiry &inquiry, std::size_t column, bool onlySuccesses = false);

/// Finds the columns of the channel and of the status, from their words and from which of their rows the bills have.
void chooseWordColumns(Inquiry &inquiry);

/// Gives a meaning to each status, kind and channel word that has none, where the bills or the usual words tell it.
void learnWords(Inquiry &inquiry);

} // namespace fenhao
