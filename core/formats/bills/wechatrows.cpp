#include "core/formats/bills/wechatrows.h"

#include "core/base/result.h"

namespace fenhao {
namespace {

constexpr std::string_view kRowCount = "总交易单数";

std::string_view withoutBacktick(std::string_view value)
{
    value.remove_prefix(value.starts_with('`') ? 1 : 0);
    return value;
}

} // namespace

WechatRows::WechatRows(const Layout &layout, Edition edition)
    : RowReader(layout, edition)
    , m_splitter(layout.separator)
    , m_width(layout.header.size())
{
    const Header header(layout.header);
    m_columns[State] = header.find({"交易状态"});
    m_columns[Paid] = header.find({"应结订单金额", "总金额"});
    m_columns[Refunded] = header.find({"退款金额"});
    m_columns[CouponRefunded] = header.find({"充值券退款金额", "企业红包退款金额", "代金券或立减优惠退款金额"});
    m_columns[Fee] = header.find({"手续费"});
    m_columns[Amount] = header.find({"订单金额", "总金额"});
    m_columns[RefundAsked] = header.find({"申请退款金额", "退款金额"});
    m_columns[Time] = header.find({"交易时间"});
    m_columns[RefundTime] = header.find({"退款申请时间"});
    m_columns[PaymentNo] = header.find({"商户订单号"});
    m_columns[TxnId] = header.find({"微信订单号"});
    m_columns[RefundNo] = header.find({"商户退款单号"});
    m_columns[RefundId] = header.find({"微信退款单号"});
    m_columns[RefundState] = header.find({"退款状态"});
    m_columns[Discount] = header.find({"代金券金额", "企业红包金额", "代金券或立减优惠金额"});
    m_columns[CurrencyCode] = header.find({"货币种类"});
    m_columns[Merchant] = header.find({"商户号"});
    m_columns[SubMerchant] = header.find({"特约商户号", "子商户号"});
    if (edition != Edition::First)
        m_spelling = {.decimalMark = DecimalMark::Point, .serialEpoch = layout.spelling.serialEpoch};
}

bool WechatRows::isHeader(const Header &header)
{
    return header.find({"交易时间"}) && header.find({"微信订单号"}) && header.find({"商户订单号"}) &&
           header.find({"交易状态"}) && header.find({"应结订单金额", "总金额"});
}

std::string_view WechatRows::lackingColumn(const Header &header)
{
    if (!header.find({"公众账号ID"}) || !header.find({"商户号"}))
        return {};
    for (const std::string_view name : {"交易时间", "微信订单号", "商户订单号", "交易状态"}) {
        if (!header.find({name}))
            return name;
    }
    return header.find({"应结订单金额", "总金额"}) ? "" : "应结订单金额";
}

EnumSet<Kind> WechatRows::kindsIn(const Header &header)
{
    if (header.find({"退款申请时间"}))
        return {Kind::Refund};
    return header.find({"商户退款单号"}) ? kBothKinds : EnumSet<Kind>{Kind::Payment};
}

bool WechatRows::startsTrailer(std::string_view line)
{
    return !line.starts_with('`') &&
           line.substr(std::min(line.size(), line.find_first_not_of(" \""))).starts_with(kRowCount);
}

std::vector<ControlFigure> WechatRows::readTrailer(std::span<const std::string> lines, char separator)
{
    if (lines.size() < 2)
        return {};
    CellSplitter splitter(separator);
    const std::vector<std::string> names = splitter.copies(lines[0]);
    const std::vector<std::string> values = splitter.copies(lines[1]);
    const Header header(names);
    const std::array columns{header.find({kRowCount}),
                             header.find({"应结订单总金额", "总交易额"}),
                             header.find({"退款总金额", "总退款金额"}),
                             header.find({"充值券退款总金额", "总企业红包退款金额", "总代金券或立减优惠退款金额"}),
                             header.find({"手续费总金额"}),
                             header.find({"订单总金额"}),
                             header.find({"申请退款总金额"})};
    std::vector<ControlFigure> figures;
    for (std::size_t slot = 0; slot < columns.size(); ++slot) {
        const std::optional<std::size_t> column = columns[slot];
        if (!column)
            continue;
        const auto value =
            *column < values.size() ? ControlSums::parse(withoutBacktick(values[*column])) : std::nullopt;
        if (!value)
            return {};
        figures.push_back({slot, toQString(names[*column]), *value, slot == State});
    }
    return figures;
}

std::span<const std::string_view> WechatRows::split(std::string_view row)
{
    std::vector<std::string_view> &cells = m_splitter.split(row);
    // Every real cell starts with a backtick, so a cell without one comes from an unescaped comma in a product's name.
    if (cells.size() > m_width && checkWidth(cells))
        std::erase_if(cells, [](std::string_view value) { return !value.starts_with('`'); });
    return cells;
}

[[gnu::flatten]] std::optional<Rejection> WechatRows::read(std::string_view row, RecordFields &fields)
{
    const std::span<const std::string_view> cells = split(row);
    std::optional<Rejection> misfit = checkWidth(cells);
    const auto cell = [&](std::size_t column) {
        return m_columns[column] && !misfit ? withoutBacktick(cells[*m_columns[column]]) : std::string_view();
    };
    sums().count(State);
    for (std::size_t slot = Paid; slot <= RefundAsked; ++slot) {
        if (m_columns[slot])
            sums().addText(slot, cell(slot));
    }
    if (misfit)
        return misfit;

    auto &text = fields.text;
    fields.zone = &m_zone;
    fields.spelling = m_spelling ? &*m_spelling : nullptr;
    fields.needed = {Field::Fee};
    fields.account = cell(Merchant);
    if (const std::string_view own = cell(SubMerchant); !own.empty() && own != "0")
        fields.provider = std::exchange(fields.account, own);
    text[Field::PaymentNo] = cell(PaymentNo);
    text[Field::Currency] = cell(CurrencyCode);
    text[Field::Fee] = cell(Fee);
    text[Field::Time] = cell(Time);
    text[Field::ChannelTxnId] = cell(TxnId);
    text[Field::Status] = nameOf(Status::Success);

    const std::string_view state = cell(State);
    if (state != "SUCCESS" && state != "REFUND" && state != "REVOKED")
        return Rejection{Flaw::UnknownRowType, {}, excerptOf(state)};
    // A revocation's amounts stand in the refund's columns.
    const bool paidBack = state == "REFUND" || (state == "REVOKED" && ControlSums::parse(cell(Amount)) == 0);
    text[Field::Amount] = cell(paidBack ? RefundAsked : Amount);
    text[Field::Paid] = cell(paidBack ? Refunded : Paid);
    text[Field::Discount] = paidBack ? std::string_view() : cell(Discount);
    if (state == "REVOKED" || (state == "REFUND" && cell(RefundState) == "FAIL"))
        text[Field::Status] = nameOf(Status::Revoked);
    if (state == "REFUND") {
        text[Field::Kind] = nameOf(Kind::Refund);
        text[Field::RefundNo] = cell(RefundNo) == "0" ? std::string_view() : cell(RefundNo);
        text[Field::ChannelTxnId] = cell(RefundId);
        text[Field::Time] = cell(cell(RefundTime).empty() ? Time : RefundTime);
    }
    return std::nullopt;
}

} // namespace fenhao
