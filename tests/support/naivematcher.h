#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

/// The rules for verdicts written out a second time, as plainly as possible and with none of the product's code,
/// for the real matcher to be held against. All money is in hundredths, and all times are in seconds.
namespace naive {

/// A field that is absent is not in the map.
using Record = std::map<std::string, std::string>;

struct Finding
{
    std::string verdict;
    std::set<std::string> fields;
    /// The channel's money less ours, by currency.
    std::map<std::string, long long> delta;

    bool operator==(const Finding &) const = default;
};

struct Answer
{
    /// By `channel/payment_no/refund_no`.
    std::map<std::string, Finding> keys;
    /// By `channel/currency/side`, leaving out zeros.
    std::map<std::string, long long> totals;
    long long duplicates = 0;
};

Answer reconcile(const std::vector<Record> &records);

} // namespace naive
