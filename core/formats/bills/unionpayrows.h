#pragma once

#include "core/formats/rowreader.h"

namespace fenhao {

/// A UnionPay ZM file: fields of fixed width in bytes, with no header and no trailer.
class UnionPayRows final : public RowReader
{
public:
    /// The length of a row up to the end of the last field that is read.
    static constexpr std::size_t kWholeRow = 508;
    /// This slot of the control sums counts the rows whose fee field disagrees with their settlement amount.
    static constexpr std::size_t kFeeDisagreements = 0;

    /// Dates have no year, and get the one that puts them nearest to the layout's day.
    UnionPayRows(const Layout &layout, Edition edition)
        : RowReader(layout, edition)
        , m_around(layout.around)
        , m_spelling{.decimalMark = DecimalMark::Point, .minorUnits = true, .edition = edition}
    {}

    static bool isRow(std::string_view line);

    std::optional<Rejection> read(std::string_view row, RecordFields &fields) override;

private:
    std::string dated(std::string_view monthToSecond) const;

    Day m_around;
    Spelling m_spelling;
    std::string m_time;
    std::string m_fee;
    Zone m_zone{"Asia/Shanghai"};
};

} // namespace fenhao
