#include "core/model/packing.h"

#include <cstring>
#include <limits>

namespace fenhao::packing {
namespace {

constexpr std::int64_t kAbsent = std::numeric_limits<std::int64_t>::min();

struct KeyHead
{
    std::uint16_t channelSize;
    std::uint16_t paymentNoSize;
    std::uint16_t refundNoSize;
};

struct FactsHead
{
    std::int64_t time;
    std::int64_t amount;
    std::int64_t paid;
    std::int64_t discount;
    std::int64_t fee;
    std::int64_t version;
    Currency currency;
    std::uint16_t orderNoSize;
    std::uint16_t channelTxnIdSize;
    std::uint32_t side;
    std::uint32_t status;
};
static_assert(std::has_unique_object_representations_v<FactsHead>, "padding would make equal events differ");

std::uint16_t sizeOf(std::string_view id)
{
    return static_cast<std::uint16_t>(id.size());
}

std::optional<std::int64_t> stated(std::int64_t value)
{
    return value == kAbsent ? std::nullopt : std::optional(value);
}

template <typename Head>
void append(std::string &out, const Head &head, std::initializer_list<std::string_view> texts)
{
    out.append(reinterpret_cast<const char *>(&head), sizeof head);
    for (const std::string_view text : texts)
        out.append(text);
}

std::string_view takeText(std::string_view &bytes, std::size_t size)
{
    const std::string_view text(bytes.data(), size);
    bytes.remove_prefix(size);
    return text;
}

template <typename Head>
Head takeHead(std::string_view &bytes)
{
    Head head{};
    std::memcpy(&head, takeText(bytes, sizeof head).data(), sizeof head);
    return head;
}

} // namespace

void appendKey(std::string &out, KeyView key)
{
    append(out, KeyHead{sizeOf(key.channel), sizeOf(key.paymentNo), sizeOf(key.refundNo)},
           {key.channel, key.paymentNo, key.refundNo});
}

void appendFacts(std::string &out, const Event &event)
{
    const FactsHead head{toMillis(event.time),
                         event.amount,
                         event.paid.value_or(kAbsent),
                         event.discount.value_or(kAbsent),
                         event.fee.value_or(kAbsent),
                         event.version.value_or(kAbsent),
                         event.currency,
                         sizeOf(event.orderNo),
                         sizeOf(event.channelTxnId),
                         static_cast<std::uint32_t>(event.side),
                         static_cast<std::uint32_t>(event.status)};
    append(out, head, {event.orderNo, event.channelTxnId});
}

KeyView takeKey(std::string_view &bytes)
{
    const auto head = takeHead<KeyHead>(bytes);
    return {takeText(bytes, head.channelSize), takeText(bytes, head.paymentNoSize), takeText(bytes, head.refundNoSize)};
}

Event takeFacts(std::string_view &bytes, KeyView key)
{
    const auto head = takeHead<FactsHead>(bytes);
    return {.key = key,
            .side = static_cast<Side>(head.side),
            .status = static_cast<Status>(head.status),
            .time = fromMillis(head.time),
            .currency = head.currency,
            .amount = head.amount,
            .paid = stated(head.paid),
            .discount = stated(head.discount),
            .fee = stated(head.fee),
            .version = stated(head.version),
            .orderNo = takeText(bytes, head.orderNoSize),
            .channelTxnId = takeText(bytes, head.channelTxnIdSize)};
}

std::size_t factsSize(std::string_view bytes)
{
    const auto head = takeHead<FactsHead>(bytes);
    return sizeof head + head.orderNoSize + head.channelTxnIdSize;
}

} // namespace fenhao::packing
