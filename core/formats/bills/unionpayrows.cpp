#include "core/formats/bills/unionpayrows.h"

#include "core/base/text.h"
#include "core/base/timetext.h"

#include <algorithm>

namespace fenhao {
namespace {

struct Place
{
    std::size_t offset;
    std::size_t width;

    std::string_view in(std::string_view row) const { return trimmed(row.substr(std::min(offset, row.size()), width)); }
    bool isSetOffIn(std::string_view row) const
    {
        const auto isGap = [row](std::size_t at) { return at >= row.size() || row[at] == ' '; };
        return (offset == 0 || isGap(offset - 1)) && isGap(offset + width);
    }
};

constexpr Place kCode{0, 3};
constexpr Place kTime{35, 10};
constexpr Place kAmount{66, 12};
constexpr Place kQueryId{87, 21};
constexpr Place kOrderId{112, 32};
constexpr Place kFee{166, 13};
constexpr Place kSettled{180, 13};
constexpr Place kType{215, 2};
constexpr Place kMerchant{293, 15};
constexpr Place kOriginalOrderId{476, 32};

/// Parses an amount in fen that may start with `C` for a credit or `D` for a debit.
std::optional<Minor> signedFen(std::string_view text)
{
    const bool debit = text.starts_with('D');
    const auto fen = parseDecimal(text.substr(debit || text.starts_with('C') ? 1 : 0), 0);
    if (!fen)
        return std::nullopt;
    return debit ? -*fen : *fen;
}

} // namespace

bool UnionPayRows::isRow(std::string_view line)
{
    // An editor may have trimmed the blank fields at the end.
    const std::array places{kCode, kTime,    kAmount, kQueryId,  kOrderId,
                            kFee,  kSettled, kType,   kMerchant, kOriginalOrderId};
    return line.size() >= kMerchant.offset + kMerchant.width && kTime.in(line).size() == kTime.width &&
           std::ranges::all_of(places, [line](const Place &place) { return place.isSetOffIn(line); });
}

std::string UnionPayRows::dated(std::string_view monthToSecond) const
{
    const int middle = static_cast<int>(std::chrono::year_month_day(m_around).year());
    std::string nearest;
    std::chrono::days leastGap = std::chrono::days::max();
    for (const int year : {middle - 1, middle, middle + 1}) {
        const std::string date = std::to_string(year).append(monthToSecond.substr(0, 4));
        if (const std::optional<Day> day = parseDay(date); day && std::chrono::abs(*day - m_around) < leastGap) {
            leastGap = std::chrono::abs(*day - m_around);
            nearest = date + 'T';
        }
    }
    return nearest.empty() ? std::string(monthToSecond) + '?' : nearest.append(monthToSecond.substr(4));
}

std::optional<Rejection> UnionPayRows::read(std::string_view row, RecordFields &fields)
{
    if (!isRow(row))
        return Rejection{Flaw::OutOfPlace};
    const std::string_view type = kType.in(row).empty() ? kCode.in(row) : kType.in(row);
    const bool purchase = type == "01" || type == "S22";
    const bool refund = type == "04" || type == "S30";
    const bool contradicted = kCode.in(row) == (purchase ? "S30" : "S22") && type != "31";
    auto &text = fields.text;
    fields.account = kMerchant.in(row);
    text[Field::PaymentNo] = (purchase ? kOrderId : kOriginalOrderId).in(row);
    if ((!purchase && !refund && type != "31") || contradicted)
        return Rejection{Flaw::UnknownRowType, {}, excerptOf(std::string(kCode.in(row)) + ' ' + std::string(type))};

    // The settlement amount is what reaches the merchant, so it decides the fee.
    const std::optional<Minor> amount = signedFen(kAmount.in(row));
    const std::optional<Minor> settled = signedFen(kSettled.in(row));
    m_fee.clear();
    if (amount && settled) {
        const Minor fee = (purchase ? *amount : -*amount) - *settled;
        m_fee = formatDecimal(fee, 0);
        if (signedFen(kFee.in(row)) != -fee)
            sums().count(kFeeDisagreements);
    }
    m_time = dated(kTime.in(row));

    fields.zone = &m_zone;
    fields.spelling = &m_spelling;
    fields.needed = {Field::Fee};
    text[Field::Kind] = nameOf(refund ? Kind::Refund : Kind::Payment);
    text[Field::RefundNo] = refund ? kOrderId.in(row) : std::string_view();
    text[Field::Status] = nameOf(purchase || refund ? Status::Success : Status::Revoked);
    text[Field::ChannelTxnId] = kQueryId.in(row);
    text[Field::Currency] = "CNY";
    text[Field::Amount] = kAmount.in(row);
    text[Field::Fee] = m_fee;
    text[Field::Time] = m_time;
    return std::nullopt;
}

} // namespace fenhao
