#pragma once

#include "core/store/records/recordblock.h"

#include <algorithm>
#include <vector>

namespace fenhao {

/// A set of records, most of which lie in long runs.
class RecordRanges
{
public:
    struct Range
    {
        RecordNo first = 0;
        RecordNo last = 0;
    };

    /// Ranges must be added in ascending order.
    void add(RecordNo first, RecordNo last)
    {
        if (!m_ranges.empty() && m_ranges.back().last + 1 == first)
            m_ranges.back().last = last;
        else
            m_ranges.push_back({first, last});
    }

    bool contains(RecordNo record) const
    {
        const auto found = std::ranges::lower_bound(m_ranges, record, {}, &Range::last);
        return found != m_ranges.end() && found->first <= record;
    }

    const std::vector<Range> &ranges() const { return m_ranges; }

private:
    std::vector<Range> m_ranges;
};

} // namespace fenhao
