#pragma once

#include "core/formats/rowreader.h"
#include "core/formats/tables/cells.h"

namespace fenhao {

/// A WeChat Pay trade bill: ALL, SUCCESS or REFUND, in the current layout or the older one.
class WechatRows final : public RowReader
{
public:
    WechatRows(const Layout &layout, Edition edition);

    static bool isHeader(const Header &header);
    /// Returns a required column that is missing from what is otherwise this bill's header, or else an empty string.
    static std::string_view lackingColumn(const Header &header);
    static EnumSet<Kind> kindsIn(const Header &header);
    static bool startsTrailer(std::string_view line);
    /// Returns no figures unless the trailer is complete.
    static std::vector<ControlFigure> readTrailer(std::span<const std::string> lines, char separator);

    std::optional<Rejection> read(std::string_view row, RecordFields &fields) override;

private:
    /// The first seven values double as the slots of the trailer's figures in ControlSums.
    enum Column : std::uint8_t {
        State,
        Paid,
        Refunded,
        CouponRefunded,
        Fee,
        Amount,
        RefundAsked,
        Time,
        RefundTime,
        PaymentNo,
        TxnId,
        RefundNo,
        RefundId,
        RefundState,
        Discount,
        CurrencyCode,
        Merchant,
        SubMerchant,
        ColumnCount
    };

    std::span<const std::string_view> split(std::string_view row);

    CellSplitter m_splitter;
    std::size_t m_width;
    std::array<std::optional<std::size_t>, ColumnCount> m_columns;
    /// The spelling lets a bill be read after a spreadsheet has reformatted it. It is unset in Edition::First.
    std::optional<Spelling> m_spelling;
    Zone m_zone{"Asia/Shanghai"};
};

} // namespace fenhao
