#include "core/model/eventcodec.h"

#include <bit>
#include <cstring>
#include <limits>

namespace fenhao::eventcodec {
namespace {

struct KeyHead
{
    std::uint16_t channelSize;
    std::uint16_t paymentNoSize;
    std::uint16_t refundNoSize;
};

/// Encoded facts start with this header. The event's Numbers follow it, and then its three ids.
struct FactsHead
{
    std::array<char, sizeof(Instant)> time;
    Currency currency;
    std::uint16_t orderNoSize;
    std::uint16_t channelTxnIdSize;
    std::uint16_t partSize;
    Side side;
    Status status;
    std::uint16_t numbersSize;
};
static_assert(std::has_unique_object_representations_v<FactsHead>, "padding would make equal events differ");

/// Headers are written member by member. Copying a struct that has just been filled would stall until the writes to its
/// members had reached memory.
char *put(char *out, const auto &...members)
{
    ((std::memcpy(out, &members, sizeof members), out += sizeof members), ...);
    return out;
}

template <typename Int>
struct Numbers
{
    static constexpr Int kAbsent = std::numeric_limits<Int>::min();

    Int amount;
    Int paid;
    Int discount;
    Int fee;
    Int version;

    static char *putAll(char *out, const Event &event)
    {
        const auto packed = [](const std::optional<std::int64_t> &value) {
            return value ? static_cast<Int>(*value) : kAbsent;
        };
        return put(out, static_cast<Int>(event.amount), packed(event.paid), packed(event.discount), packed(event.fee),
                   packed(event.version));
    }

    void fill(Event &event) const
    {
        const auto state = [](std::optional<std::int64_t> &out, Int value) {
            if (value != kAbsent)
                out = value;
            else
                out.reset();
        };
        event.amount = amount;
        state(event.paid, paid);
        state(event.discount, discount);
        state(event.fee, fee);
        state(event.version, version);
    }
};

// Nearly every event's numbers fit in 32 bits, which leaves less to copy and to spill.
using NarrowNumbers = Numbers<std::int32_t>;
using WideNumbers = Numbers<std::int64_t>;

bool isNarrow(const Event &event)
{
    const auto fits = [](std::int64_t value) {
        return value > NarrowNumbers::kAbsent && value <= std::numeric_limits<std::int32_t>::max();
    };
    return fits(event.amount) && fits(event.paid.value_or(0)) && fits(event.discount.value_or(0)) &&
           fits(event.fee.value_or(0)) && fits(event.version.value_or(0));
}

std::uint16_t sizeOf(std::string_view id)
{
    return static_cast<std::uint16_t>(id.size());
}

char *putText(char *out, std::string_view text)
{
    // Most ids have 16 to 32 bytes, and two overlapping fixed-size copies are quicker than a call.
    constexpr std::size_t kMove = 16;
    if (text.size() >= kMove && text.size() <= 2 * kMove) {
        std::memcpy(out, text.data(), kMove);
        std::memcpy(out + text.size() - kMove, text.data() + text.size() - kMove, kMove);
        return out + text.size();
    }
    return std::copy(text.begin(), text.end(), out);
}

std::string_view takeText(std::string_view &bytes, std::size_t size)
{
    const std::string_view text(bytes.data(), size);
    bytes.remove_prefix(size);
    return text;
}

template <typename Plain>
Plain take(std::string_view &bytes)
{
    Plain plain{};
    std::memcpy(&plain, takeText(bytes, sizeof plain).data(), sizeof plain);
    return plain;
}

std::size_t mostBytesOf(KeyView key)
{
    return sizeof(KeyHead) + key.channel.size() + key.paymentNo.size() + key.refundNo.size();
}

std::size_t mostFactsBytesOf(const Event &event)
{
    return sizeof(FactsHead) + sizeof(WideNumbers) + event.orderNo.size() + event.channelTxnId.size() +
           event.part.size();
}

char *putKey(char *out, KeyView key)
{
    out = put(out, sizeOf(key.channel), sizeOf(key.paymentNo), sizeOf(key.refundNo));
    return putText(putText(putText(out, key.channel), key.paymentNo), key.refundNo);
}

char *putFacts(char *out, const Event &event)
{
    const bool narrow = isNarrow(event);
    out =
        put(out, event.time, event.currency, sizeOf(event.orderNo), sizeOf(event.channelTxnId), sizeOf(event.part),
            event.side, event.status, static_cast<std::uint16_t>(narrow ? sizeof(NarrowNumbers) : sizeof(WideNumbers)));
    out = narrow ? NarrowNumbers::putAll(out, event) : WideNumbers::putAll(out, event);
    return putText(putText(putText(out, event.orderNo), event.channelTxnId), event.part);
}

void append(std::string &out, std::size_t mostBytes, const auto &putAt)
{
    const std::size_t start = out.size();
    out.append(mostBytes, '\0');
    out.erase(static_cast<std::size_t>(putAt(&out[start]) - out.data()));
}

} // namespace

std::size_t mostBytesOf(const Event &event)
{
    return mostBytesOf(event.key) + mostFactsBytesOf(event);
}

[[gnu::flatten]] char *putEvent(char *out, const Event &event)
{
    return putFacts(putKey(out, event.key), event);
}

void appendKey(std::string &out, KeyView key)
{
    append(out, mostBytesOf(key), [key](char *at) { return putKey(at, key); });
}

void appendFacts(std::string &out, const Event &event)
{
    append(out, mostFactsBytesOf(event), [&event](char *at) { return putFacts(at, event); });
}

void appendEvent(std::string &out, const Event &event)
{
    append(out, mostBytesOf(event), [&event](char *at) { return putEvent(at, event); });
}

KeyView takeKey(std::string_view &bytes)
{
    const auto head = take<KeyHead>(bytes);
    return {takeText(bytes, head.channelSize), takeText(bytes, head.paymentNoSize), takeText(bytes, head.refundNoSize)};
}

std::vector<Event> takeAllFacts(std::string_view bytes, KeyView key)
{
    std::vector<Event> events;
    while (!bytes.empty())
        events.push_back(takeFacts(bytes, key));
    return events;
}

Event takeFacts(std::string_view &bytes, KeyView key)
{
    Event event;
    event.key = key;
    takeFactsInto(bytes, event);
    return event;
}

[[gnu::flatten]] void takeEvent(std::string_view &bytes, Event &event)
{
    event.key = takeKey(bytes);
    takeFactsInto(bytes, event);
}

[[gnu::flatten]] void takeFactsInto(std::string_view &bytes, Event &event)
{
    const auto head = take<FactsHead>(bytes);
    event.side = head.side;
    event.status = head.status;
    event.time = std::bit_cast<Instant>(head.time);
    event.currency = head.currency;
    if (head.numbersSize == sizeof(NarrowNumbers))
        take<NarrowNumbers>(bytes).fill(event);
    else
        take<WideNumbers>(bytes).fill(event);
    event.orderNo = takeText(bytes, head.orderNoSize);
    event.channelTxnId = takeText(bytes, head.channelTxnIdSize);
    event.part = takeText(bytes, head.partSize);
}

std::size_t keySize(std::string_view bytes)
{
    const auto head = take<KeyHead>(bytes);
    return sizeof head + head.channelSize + head.paymentNoSize + head.refundNoSize;
}

std::size_t factsSize(std::string_view bytes)
{
    const auto head = take<FactsHead>(bytes);
    return sizeof head + head.numbersSize + head.orderNoSize + head.channelTxnIdSize + head.partSize;
}

} // namespace fenhao::eventcodec
