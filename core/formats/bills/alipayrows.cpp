#include "core/formats/bills/alipayrows.h"

#include "core/base/result.h"
#include "core/base/timetext.h"

#include <QRegularExpression>

namespace fenhao {
namespace {

// Payments have the first three slots, and refunds the next: the count, 商家实收 and 商家优惠.
constexpr std::size_t kSlotsOfAKind = 3;

// The sign is dropped because bills state refund sums with either sign.
std::optional<Minor> unsignedValue(std::string_view text)
{
    const std::optional<Minor> value = ControlSums::parse(text);
    return value ? std::optional(magnitude(*value)) : std::nullopt;
}

} // namespace

AlipayRows::AlipayRows(const Layout &layout, Edition edition)
    : RowReader(layout, edition)
    , m_splitter(layout.separator)
    , m_width(layout.header.size())
    , m_spelling{.decimalMark = DecimalMark::Point, .serialEpoch = layout.spelling.serialEpoch, .edition = edition}
{
    const Header header(layout.header);
    m_columns[Field::Kind] = header.find({"业务类型"});
    m_columns[Field::PaymentNo] = header.find({"商户订单号", "商家订单号"});
    m_columns[Field::RefundNo] = header.find({"退款批次号/请求号", "退款批次号"});
    m_columns[Field::ChannelTxnId] = header.find({"支付宝交易号", "银联交易号"});
    m_columns[Field::Amount] = header.find({"订单金额(元)"});
    m_columns[Field::Paid] = header.find({"商家实收(元)"});
    m_columns[Field::Discount] = header.find({"商家优惠(元)"});
    m_columns[Field::Fee] = header.find({"服务费(元)"});
    m_columns[Field::Time] = header.find({"完成时间"});
    if (const auto title = header.find({"商品名称"});
        title && header.find({"创建时间"}) == *title + 1 && edition != Edition::First)
        m_title = title;
}

bool AlipayRows::isHeader(const Header &header)
{
    return header.find({"支付宝交易号", "银联交易号"}) && header.find({"商户订单号", "商家订单号"}) &&
           header.find({"业务类型"}) && header.find({"完成时间"}) && header.find({"订单金额(元)"});
}

std::string_view AlipayRows::lackingColumn(const Header &header)
{
    if (!header.find({"支付宝交易号"}) || !header.find({"商家实收(元)"}))
        return {};
    for (const std::string_view name : {"业务类型", "完成时间", "订单金额（元）"}) {
        if (!header.find({name}))
            return name;
    }
    return header.find({"商户订单号", "商家订单号"}) ? "" : "商户订单号";
}

std::string AlipayRows::accountIn(std::string_view preamble)
{
    static const QRegularExpression account(QStringLiteral(R"(#账号[:：]\h*\[?(\d{1,64}))"));
    return account.match(toQString(preamble)).captured(1).toStdString();
}

std::optional<std::pair<Day, Day>> AlipayRows::daysIn(std::string_view preamble)
{
    static const QRegularExpression period(
        QStringLiteral(R"(起始日期\D+(\d{4})年(\d\d)月(\d\d)日.*终止日期\D+(\d{4})年(\d\d)月(\d\d)日 (00:00:00)?)"));
    const QStringList parts = period.match(toQString(preamble)).capturedTexts();
    const std::optional<Day> first = parseDay(parts.mid(1, 3).join(u'-').toStdString());
    const std::optional<Day> end = parseDay(parts.mid(4, 3).join(u'-').toStdString());
    if (!first || !end)
        return std::nullopt;
    return std::pair(*first, std::max(*first, *end - std::chrono::days(parts.value(7).isEmpty() ? 0 : 1)));
}

std::vector<ControlFigure> AlipayRows::readTrailer(std::span<const std::string> lines)
{
    static const QRegularExpression total(
        QStringLiteral(R"(#((交易|退款)合计)\W+(\d+)笔\W+(\D+)共(-?[\d.]+)元\W+(\D+)共(-?[\d.]+)元)"));
    std::vector<ControlFigure> figures;
    for (const std::string &line : lines) {
        const QRegularExpressionMatch match = total.match(toQString(line));
        const std::size_t first = match.captured(2) == u"退款" ? kSlotsOfAKind : 0;
        std::size_t slot = first;
        for (const auto &[name, number] : {std::pair(1, 3), {4, 5}, {6, 7}}) {
            if (const std::optional<Minor> value = unsignedValue(match.captured(number).toStdString()))
                figures.push_back({slot, match.captured(name), *value, slot == first});
            ++slot;
        }
    }
    return figures.size() == 2 * kSlotsOfAKind ? figures : std::vector<ControlFigure>();
}

std::vector<ControlFigure> AlipayRows::readSummary(std::string_view text)
{
    static const QRegularExpression total(QStringLiteral(R"(^合计\h*,[^,]*,\h*(\d{1,15})\h*,\h*(\d{1,15})\h*,)"),
                                          QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = total.match(toQString(text));
    if (!match.hasMatch())
        return {};
    return {
        {0, QStringLiteral("交易订单总笔数"), match.captured(1).toLongLong() * ControlSums::kOne, true},
        {kSlotsOfAKind, QStringLiteral("退款订单总笔数"), match.captured(2).toLongLong() * ControlSums::kOne, true}};
}

std::span<const std::string_view> AlipayRows::split(std::string_view row)
{
    std::vector<std::string_view> &cells = m_splitter.split(row);
    if (cells.size() <= m_width || !m_title)
        return cells;
    // Alipay does not quote a comma in a product's name, so the name runs up to the time that follows it.
    const auto after = cells.begin() + static_cast<std::ptrdiff_t>(*m_title + 1);
    const auto last = after + static_cast<std::ptrdiff_t>(cells.size() - m_width);
    const auto isTime = [this](std::string_view cell) { return parseTime(cell, m_zone).has_value(); };
    if (const auto time = std::find_if(after, std::next(last), isTime); time <= last)
        cells.erase(after, time);
    return cells;
}

std::optional<Rejection> AlipayRows::read(std::string_view row, RecordFields &fields)
{
    const std::span<const std::string_view> cells = split(row);
    std::optional<Rejection> misfit = checkWidth(cells);
    auto &text = fields.text;
    // A row of the wrong width still gives its type and payment number, which come before the product's name, where a
    // stray comma would be.
    for (const Field field : allOf<Field>()) {
        const bool trusted = !misfit || field == Field::Kind || field == Field::PaymentNo;
        if (const std::optional<std::size_t> column = m_columns[field]; column && *column < cells.size() && trusted)
            text[field] = cells[*column];
    }

    const bool refund = text[Field::Kind] == "退款";
    if (!refund && text[Field::Kind] != "交易") {
        for (std::size_t slot = 0; slot < 2 * kSlotsOfAKind; ++slot) // The trailer may count it as either kind.
            sums().add(slot, std::nullopt);
        return misfit ? misfit : Rejection{Flaw::UnknownRowType, {}, excerptOf(text[Field::Kind])};
    }
    const std::size_t first = refund ? kSlotsOfAKind : 0;
    sums().count(first);
    sums().add(first + 1, unsignedValue(text[Field::Paid]));
    sums().add(first + 2, unsignedValue(text[Field::Discount]));

    fields.zone = &m_zone;
    fields.spelling = &m_spelling;
    fields.needed = m_columns[Field::Fee] ? FieldSet{Field::Fee} : FieldSet();
    fields.negated = {Field::Fee};
    fields.unsignedAmounts = refund ? FieldSet{Field::Amount, Field::Paid, Field::Discount} : FieldSet{Field::Discount};
    text[Field::Kind] = nameOf(refund ? Kind::Refund : Kind::Payment);
    text[Field::Status] = nameOf(Status::Success);
    text[refund ? Field::ChannelTxnId : Field::RefundNo] = {};
    return misfit;
}

} // namespace fenhao
