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
    /// Returns a required column that is missing from what is otherwise this bill's header, or else an empty string.
    static std::string_view lackingColumn(const Header &header);
    /// The merchant's account, from the lines above the header.
    static std::string accountIn(std::string_view preamble);
    /// The first and last day, from the lines above the header.
    static std::optional<std::pair<Day, Day>> daysIn(std::string_view preamble);
    /// Returns no figures unless the trailer is complete.
    static std::vector<ControlFigure> readTrailer(std::span<const std::string> lines);
    /// The counts in the bill's summary file (汇总), which show a detail file that is missing altogether.
    static std::vector<ControlFigure> readSummary(std::string_view text);

    std::optional<Rejection> read(std::string_view row, RecordFields &fields) override;

private:
    std::span<const std::string_view> split(std::string_view row);

    CellSplitter m_splitter;
    std::size_t m_width;
    /// The column of the product's name, if a time column follows it. It is unset in Edition::First, which does not
    /// allow for commas in the name.
    std::optional<std::size_t> m_title;
    EnumArray<Field, std::optional<std::size_t>> m_columns;
    /// The spelling lets a bill be read after a spreadsheet has reformatted it.
    Spelling m_spelling;
    Zone m_zone{"Asia/Shanghai"};
};

} // namespace fenhao
