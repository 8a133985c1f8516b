#include "core/sorting/sortcodec.h"

#include "core/base/platform/lanes.h"

#include <algorithm>

namespace fenhao::sortcodec {
namespace {

static_assert(std::endian::native == std::endian::little, "a number is cut short at its high end");

using Word = std::uint64_t;
constexpr Word kEachByte = 0x0101'0101'0101'0101;

template <typename Plain>
Plain load(const char *from)
{
    Plain plain{};
    std::memcpy(&plain, from, sizeof plain);
    return plain;
}

char *store(char *out, const auto &plain)
{
    std::memcpy(out, &plain, sizeof plain);
    return out + sizeof plain;
}

template <typename Plain>
Plain take(const char *&from)
{
    return load<Plain>(std::exchange(from, from + sizeof(Plain)));
}

/// An id is this, its plain start, and then a byte for each pair of the hexadecimal digits that end it.
struct IdHead
{
    std::uint16_t plain : 11;
    std::uint16_t pairs : 5;
};
static_assert(std::has_unique_object_representations_v<IdHead> && kMaxIdBytes < 1U << 11U);

/// None, or from 8 to 16.
std::size_t pairsEnding(std::string_view id)
{
    const auto othersAt = [id](std::size_t at) {
        const Lanes text = lanesAt(&id[at]);
        return marksOf<sizeof(Lanes)>([text](std::size_t) { return (text - '0' > 9) & (text - 'a' > 5); });
    };
    if (id.size() < sizeof(Lanes) || othersAt(id.size() - sizeof(Lanes)) != 0)
        return 0;
    const std::size_t most = std::min(id.size(), 2 * sizeof(Lanes));
    return (most - static_cast<std::size_t>(std::bit_width(othersAt(id.size() - most)))) / 2;
}

Word valuesOf(Word digits)
{
    return (digits & 0x0F * kEachByte) + (digits >> 6U & kEachByte) * 9;
}

Word digitsOf(Word values)
{
    values &= 0x0F * kEachByte;
    return values + '0' * kEachByte + ((values + 6 * kEachByte) >> 4U & kEachByte) * ('a' - '0' - 10);
}

char *putId(char *out, std::string_view id)
{
    const std::size_t pairs = pairsEnding(id);
    const std::size_t plain = id.size() - 2 * pairs;
    out = store(out, IdHead{static_cast<std::uint16_t>(plain & 0x7FFU), static_cast<std::uint16_t>(pairs & 0x1FU)});
    out = std::copy_n(id.data(), plain, out);
    if (pairs == 0)
        return out;
    // A digit of the first half is paired with its like in the second, in two words that may overlap.
    const auto putWord = [&](std::size_t at) {
        const char *const first = &id[plain + at];
        store(out + at, valuesOf(load<Word>(first)) | valuesOf(load<Word>(first + pairs)) << 4U);
    };
    putWord(0);
    putWord(pairs - sizeof(Word));
    return out + pairs;
}

std::string_view takeId(const char *&from, char *&room)
{
    const auto head = take<IdHead>(from);
    const char *const start = std::exchange(from, from + head.plain + head.pairs);
    if (head.pairs == 0)
        return {start, head.plain};
    char *const digits = std::copy_n(start, head.plain, room);
    const std::size_t pairs = head.pairs;
    const auto takeWord = [&](std::size_t at) {
        const auto values = load<Word>(start + head.plain + at);
        store(digits + at, digitsOf(values));
        store(digits + pairs + at, digitsOf(values >> 4U));
    };
    takeWord(0);
    takeWord(pairs - sizeof(Word));
    return {std::exchange(room, digits + 2 * pairs), head.plain + 2 * pairs};
}

/// Four bits for each of an event's numbers: how many bytes it has.
using Sizes = std::uint32_t;
constexpr Sizes kAbsent = 15;
constexpr std::size_t kNumbers = 6;

/// Each is written and read as a whole word, so at least that much has to follow the last.
char *putNumbers(char *out, const auto &...numbers)
{
    char *const head = std::exchange(out, out + sizeof(Sizes));
    Sizes sizes = 0;
    const auto put = [&](const std::optional<std::int64_t> &number) {
        const std::int64_t value = number.value_or(0);
        const Word signLast = static_cast<Word>(value) << 1U ^ (value < 0 ? ~Word{0} : 0);
        const Sizes size = (static_cast<Sizes>(std::bit_width(signLast)) + 7) / 8;
        store(std::exchange(out, out + size), signLast);
        sizes = std::rotr(sizes | (number ? size : kAbsent), 4);
    };
    (put(numbers), ...);
    store(head, std::rotl(sizes, 4 * sizeof...(numbers)));
    return out;
}

void takeNumber(const char *&from, Sizes &sizes, std::optional<std::int64_t> &number)
{
    const Sizes size = std::exchange(sizes, sizes >> 4U) & kAbsent;
    if (size == kAbsent) {
        number.reset();
        return;
    }
    const Word mask = ((Word{1} << 4 * size) << 4 * size) - 1;
    const Word signLast = load<Word>(std::exchange(from, from + size)) & mask;
    number = static_cast<std::int64_t>(signLast >> 1U ^ (0 - (signLast & 1U)));
}

std::int64_t takeNumber(const char *&from, Sizes &sizes)
{
    std::optional<std::int64_t> number;
    takeNumber(from, sizes, number);
    return number.value_or(0);
}

} // namespace

std::size_t mostBytesOf(const Event &event)
{
    constexpr std::size_t kFixed =
        6 * sizeof(IdHead) + sizeof(Sizes) + kNumbers * sizeof(Word) + sizeof(Currency) + sizeof(Side) + sizeof(Status);
    return kFixed + event.key.channel.size() + event.key.paymentNo.size() + event.key.refundNo.size() +
           event.orderNo.size() + event.channelTxnId.size() + event.part.size();
}

[[gnu::flatten]] char *putEvent(char *out, const Event &event)
{
    out = putId(putId(putId(out, event.key.channel), event.key.paymentNo), event.key.refundNo);
    out = putNumbers(out, event.time.time_since_epoch().count(), event.amount, event.paid, event.discount, event.fee,
                     event.version);
    out = store(store(store(out, event.currency), event.side), event.status);
    return putId(putId(putId(out, event.orderNo), event.channelTxnId), event.part);
}

[[gnu::flatten]] char *takeEvent(std::string_view bytes, Event &event, char *room)
{
    const char *from = &bytes.front();
    event.key.channel = takeId(from, room);
    event.key.paymentNo = takeId(from, room);
    event.key.refundNo = takeId(from, room);
    auto sizes = take<Sizes>(from);
    event.time = Instant(Duration(takeNumber(from, sizes)));
    event.amount = takeNumber(from, sizes);
    takeNumber(from, sizes, event.paid);
    takeNumber(from, sizes, event.discount);
    takeNumber(from, sizes, event.fee);
    takeNumber(from, sizes, event.version);
    event.currency = take<Currency>(from);
    event.side = take<Side>(from);
    event.status = take<Status>(from);
    event.orderNo = takeId(from, room);
    event.channelTxnId = takeId(from, room);
    event.part = takeId(from, room);
    return room;
}

std::size_t keySize(std::string_view bytes)
{
    std::size_t size = 0;
    for (int id = 0; id < 3; ++id) {
        const auto head = load<IdHead>(&bytes[size]);
        size += sizeof head + head.plain + head.pairs;
    }
    return size;
}

} // namespace fenhao::sortcodec
