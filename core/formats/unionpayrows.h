#pragma once

#include "core/formats/rowreader.h"

namespace fenhao {

/// A UnionPay ZM file: fields of fixed width in bytes, with no header and no trailer.
class UnionPayRows final : public RowReader
{
public:
    /// Up to the end of the last field that is read.
    static constexpr std::size_t kWholeRow = 508;
    /// Counts the rows whose fee field disagrees with their settlement amount.
    static constexpr std::size_t kFeeDisagreements = 0;

    /// Dates have no year, and get the one that puts them nearest to `near`.
    explicit UnionPayRows(Day near)
        : m_near(near)
    {}

    static bool isRow(std::string_view line);

    std::optional<Rejection> read(std::string_view row, RecordFields &fields) override;

private:
    std::string dated(std::string_view monthToSecond) const;

    Day m_near;
    std::string m_time;
    std::string m_fee;
    Spelling m_spelling{.decimalMark = DecimalMark::Point, .minorUnits = true};
    Zone m_zone{"Asia/Shanghai"};
};

} // namespace fenhao
