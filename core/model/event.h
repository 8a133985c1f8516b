#pragma once

#include "core/base/instant.h"
#include "core/model/money.h"
#include "core/model/vocabulary.h"

namespace fenhao {

inline constexpr std::size_t kMaxIdBytes = 256;
inline constexpr std::size_t kMaxChannels = 1000;

/// What is reconciled: a payment, or one of its refunds. Borrows its text.
struct KeyView
{
    std::string_view channel;
    std::string_view paymentNo;
    std::string_view refundNo;

    bool isRefund() const { return !refundNo.empty(); }
    Kind kind() const { return isRefund() ? Kind::Refund : Kind::Payment; }
    auto operator<=>(const KeyView &) const = default;
};

struct Key
{
    std::string channel;
    std::string paymentNo;
    std::string refundNo;

    static Key copyOf(KeyView key)
    {
        return {std::string(key.channel), std::string(key.paymentNo), std::string(key.refundNo)};
    }
    KeyView view() const { return {channel, paymentNo, refundNo}; }
    bool isRefund() const { return !refundNo.empty(); }
    /// Returns the number that people know the key by.
    const std::string &number() const { return isRefund() ? refundNo : paymentNo; }
    auto operator<=>(const Key &) const = default;
};

/// What one side said about one key. Borrows its text from whatever it was read or decoded from. Money is in minor
/// units of `currency`; an empty id is absent.
struct Event
{
    KeyView key;
    Side side = Side::Business;
    Status status = Status::Pending;
    Instant time;
    Currency currency;
    std::int64_t amount = 0;
    std::optional<std::int64_t> paid;
    std::optional<std::int64_t> discount;
    std::optional<std::int64_t> fee;
    std::optional<std::int64_t> version;
    std::string_view orderNo;
    std::string_view channelTxnId;
    /// Tells apart the parts of one payment on one side. An event with no part describes the whole payment.
    std::string_view part{};

    bool operator==(const Event &) const = default;
};

} // namespace fenhao
