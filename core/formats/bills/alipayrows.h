#pragma once

#include "core/formats/rowreader.h"
#include "core/formats/tables/cells.h"

namespace fenhao {

/// The detail file of an Alipay trade bill (业务明细).
class AlipayRows final : public RowReader
{
public:
    AlipayRows(const Layout &layout, Edition edition);

    static bool isHeader(const Header &header);
    /// A column that the header needs and does not have. Empty unless it is nearly this bill's header.
    static std::string_view lackingColumn(const Header &header);
    /// The merchant's account, from the lines above the header.
    static std::string accountIn(std::string_view preamble);
    /// The first and last day, from the lines above the header.
    static std::optional<std::pair<Day, Day>> daysIn(std::string_view preamble);
    /// Empty unless the trailer is all there.
    static std::vector<ControlFigure> readTrailer(std::span<const std::string> lines);
    /// The counts in the bill's summary file (汇总), which show a detail file that is missing altogether.
    static std::vector<ControlFigure> readSummary(std::string_view text);

    std::optional<Rejection> read(std::string_view row, RecordFields &fields) override;

private:
    std::span<const std::string_view> split(std::string_view row);

    CellSplitter m_splitter;
    std::size_t m_width;
    /// The product's name, where a time follows it. The first edition did not look for commas in it.
    std::optional<std::size_t> m_title;
    EnumArray<Field, std::optional<std::size_t>> m_columns;
    /// For a bill that went through a spreadsheet.
    Spelling m_spelling;
    Zone m_zone{"Asia/Shanghai"};
};

} // namespace fenhao
