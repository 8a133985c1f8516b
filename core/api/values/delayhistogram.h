#pragma once

#include "core/base/instant.h"

#include <optional>
#include <string>
#include <vector>

namespace fenhao {

/// Counts delays in four buckets for each doubling, so a percentile is accurate to within an eighth.
class DelayHistogram
{
public:
    void add(Duration delay);
    DelayHistogram &operator+=(const DelayHistogram &other);

    std::int64_t count() const;
    /// Takes the delays in a bucket to be spread evenly over it.
    std::int64_t countAbove(Duration delay) const;
    /// Empty when nothing was counted.
    std::optional<Duration> percentile(int percent) const;

    /// Returns the histogram as `bucket:count` pairs.
    std::string toText() const;
    static DelayHistogram fromText(std::string_view text);

private:
    std::int64_t &countOf(std::size_t bucket);

    std::vector<std::int64_t> m_counts;
};

} // namespace fenhao
