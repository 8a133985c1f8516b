#include "core/channels/channelevent.h"

#include "core/model/money.h"

namespace fenhao {

std::string ChannelEvent::toRecord(std::string_view name, std::string_view evidence) const
{
    Json event{
        {"kind", nameOf(kind)}, {"payment_no", paymentNo}, {"refund_no", refundNo}, {"status", nameOf(status)},
        {"amount", amount},     {"currency", currency},    {"time", time},          {"channel_txn_id", channelTxnId}};
    if (!orderNo.empty())
        event["order_no"] = orderNo;
    if (!part.empty())
        event["part"] = part;
    std::string record = dump(event);
    record.pop_back();
    return record.append(",\"").append(name).append("\":").append(evidence).append("}");
}

std::string inMajorUnits(const JsonPart &minorUnits, int decimals)
{
    const auto minor = parseDecimal(minorUnits.text(), 0, kAmountDigits + 3);
    return minor ? formatDecimal(*minor, decimals) : std::string();
}

int decimalsOf(const std::string &currency)
{
    return Currency::fromCode(currency).value_or(Currency()).decimals();
}

} // namespace fenhao
