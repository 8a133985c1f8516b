#include "core/funds/tradekeys.h"

#include <xxhash.h>

namespace fenhao {

namespace {

std::uint64_t hashAfter(std::uint64_t seed, std::string_view text)
{
    return XXH3_64bits_withSeed(text.data(), text.size(), seed);
}

/// These keep a payment's hash apart from that of its refunds, and our numbers apart from the channel's.
enum TradeSeed : std::uint8_t { ChannelIdSeed, PaymentSeed, RefundsSeed };

} // namespace

std::uint64_t TradeKeys::of(KeyView key, std::string_view channelTxnId) const
{
    if (sharesRefunds())
        return hashAfter(key.isRefund() ? RefundsSeed : PaymentSeed, key.paymentNo);
    return channelTxnId.empty() ? hashAfter(hashAfter(PaymentSeed, key.paymentNo), key.refundNo)
                                : hashAfter(ChannelIdSeed, channelTxnId);
}

std::uint64_t TradeKeys::of(const Movement &row) const
{
    if (!sharesRefunds())
        return hashAfter(ChannelIdSeed, row.reference);
    const bool isOfRefund = row.kind == MovementKind::Refund || (row.kind == MovementKind::Fee && row.amount.minor > 0);
    return hashAfter(isOfRefund ? RefundsSeed : PaymentSeed, row.number);
}

std::uint64_t identityOf(const Movement &row, std::string_view account)
{
    const std::uint64_t seed = hashAfter(0, row.amount.currency.code());
    if (!row.rowId.empty())
        return hashAfter(seed + (row.amount.minor < 0 ? 1 : 0), row.rowId);
    const std::uint64_t texts =
        hashAfter(hashAfter(hashAfter(hashAfter(seed, account), row.reference), row.type), row.batch);
    const std::array<std::int64_t, 2> figures{row.timeOfDay.count(), static_cast<std::int64_t>(row.amount.minor)};
    return XXH3_64bits_withSeed(figures.data(), sizeof figures, texts);
}

std::uint64_t identityOf(const Event &event)
{
    return hashAfter(hashAfter(hashAfter(0, event.key.paymentNo), event.key.refundNo), event.part);
}

} // namespace fenhao
