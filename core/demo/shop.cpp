#include "core/demo/shop.h"

#include "core/base/perthread.h"
#include "core/base/timetext.h"

#include <cmath>
#include <numbers>

namespace fenhao {
namespace {

using namespace std::chrono_literals;

constexpr Duration kBetweenFaults = 21s;
constexpr Duration kMemory = 12min;
constexpr int kBurstOrders = 20'000;

const Zone &shopZone()
{
    struct ShopZone
    {
        Zone zone{"Asia/Shanghai"};
    };
    return ofThisThread<ShopZone>().zone;
}

std::string padded(std::int64_t number, std::size_t width)
{
    const std::string digits = std::to_string(number);
    return std::string(width - std::min(width, digits.size()), '0') + digits;
}

std::int64_t feeOn(std::int64_t paid, std::string_view channel)
{
    const std::int64_t basisPoints = channel == "wechat" ? 60 : 55;
    return (paid * basisPoints + 5000) / 10'000;
}

} // namespace

std::vector<std::pair<std::string_view, std::string>> Shop::Entry::fields() const
{
    return {{"side", std::string(nameOf(side))},
            {"channel", key.channel},
            {"kind", std::string(nameOf(key.view().kind()))},
            {"payment_no", key.paymentNo},
            {"refund_no", key.refundNo},
            {"order_no", orderNo},
            {"channel_txn_id", status == Status::Success ? txnId : ""},
            {"status", std::string(nameOf(status))},
            {"time", formatTime(std::chrono::floor<std::chrono::seconds>(time), shopZone())},
            {"amount", formatDecimal(amount, 2)},
            {"paid", formatDecimal(amount - discount, 2)},
            {"discount", formatDecimal(discount, 2)},
            {"fee", fee ? formatDecimal(*fee, 2) : ""}};
}

std::string Shop::Entry::toJson() const
{
    std::string json;
    for (const auto &[name, value] : fields()) {
        if (!value.empty())
            json.append(json.empty() ? "{\"" : ",\"").append(name).append("\":\"").append(value).append("\"");
    }
    return json + '}';
}

Shop::Shop(Instant start, std::uint32_t seed)
    : m_random(seed)
    , m_nextOrder(start)
    , m_nextFault(start + kBetweenFaults)
{}

std::map<std::string, std::string> Shop::advance(Instant now)
{
    // A machine that wakes from sleep gets a pause in trade, not hours of it at once.
    m_nextOrder = std::max(m_nextOrder, now - 1min);
    while (m_nextOrder <= now) {
        trade(m_nextOrder);
        const double phase = 2 * std::numbers::pi * static_cast<double>(toMillis(m_nextOrder) % 420'000) / 420'000;
        m_nextOrder += Duration(std::lround(std::exponential_distribution(25 + 7 * std::sin(phase))(m_random) * 1000));
    }
    for (; !m_forgetting.empty() && m_forgetting.front().first < now; m_forgetting.pop_front()) {
        for (const Side side : allOf<Side>())
            m_known.erase({m_forgetting.front().second, side});
    }

    std::map<std::string, std::string> lines;
    while (!m_inFlight.empty() && m_inFlight.begin()->first <= now) {
        auto node = m_inFlight.extract(m_inFlight.begin());
        Delivery &delivery = node.mapped();
        if (m_faults[DemoFault::LateChannel] && delivery.feed == "alipay" && !delivery.heldFrom) {
            delivery.heldFrom = std::exchange(node.key(), node.key() + 10min);
            m_inFlight.insert(std::move(node));
        } else {
            lines[delivery.feed].append(delivery.line).append("\n");
        }
    }
    return lines;
}

std::optional<std::string> Shop::lookUp(const Key &key, Side side) const
{
    const auto found = m_known.find({key, side});
    return found == m_known.end() ? std::nullopt : std::optional(found->second.toJson());
}

std::map<std::string, std::string> Shop::shut()
{
    m_nextOrder = Instant::max();
    std::map<std::string, std::string> lines;
    for (const auto &[due, delivery] : std::exchange(m_inFlight, {}))
        lines[delivery.feed].append(delivery.line).append("\n");
    return lines;
}

std::string Shop::statement(std::string_view channel, Side side) const
{
    std::string table;
    for (const auto &[name, value] : Entry().fields())
        table.append(name).append(",");
    table.back() = '\n';
    std::vector<Entry> entries = m_secondCharges;
    for (const auto &[known, entry] : m_known)
        entries.push_back(entry);
    for (const Entry &entry : entries) {
        if (entry.key.channel != channel || entry.side != side)
            continue;
        for (const auto &[name, value] : entry.fields())
            table.append(value).append(",");
        table.back() = '\n';
    }
    return table;
}

std::vector<Shop::Trade> Shop::tradesOf(std::string_view channel) const
{
    std::vector<Entry> entries = m_secondCharges;
    for (const auto &[known, entry] : m_known)
        entries.push_back(entry);
    std::vector<Trade> trades;
    for (const Entry &own : entries) {
        const std::int64_t paid = own.amount - own.discount;
        if (own.key.channel == channel && own.side == Side::Channel && own.status == Status::Success)
            trades.push_back(
                {own.key.number(), own.txnId, own.time, own.key.isRefund() ? -paid : paid, -own.fee.value_or(0)});
    }
    std::ranges::sort(trades, {}, &Trade::time);
    return trades;
}

void Shop::setFault(DemoFault fault, bool active, Instant now)
{
    m_faults[fault] = active;
    for (int i = 0; fault == DemoFault::Burst && active && i < kBurstOrders; ++i)
        tradeInBurst(now);
    if (fault == DemoFault::LateChannel && !active) {
        for (auto &[due, delivery] : std::exchange(m_inFlight, {}))
            m_inFlight.emplace(delivery.heldFrom.value_or(due), std::move(delivery));
    }
}

Shop::Entry Shop::newOrder(Instant at)
{
    const std::int64_t lot = between(0, 9);
    const std::string_view channel = kChannels[(lot >= 5 ? 1U : 0U) + (lot >= 9 ? 1U : 0U)];
    std::string number = formatDay(shopZone().dayOf(at));
    std::erase(number, '-');
    number += padded(++m_orders, 7);

    Entry entry;
    entry.key = {std::string(channel), "P" + number, {}};
    entry.orderNo = "SO" + number;
    entry.txnId = "42000" + number + padded(between(0, 99'999), 5);
    entry.time = at;
    entry.amount =
        900 + 10 * std::min<std::int64_t>(50'000, std::llround(std::lognormal_distribution(6.4, 1.1)(m_random)));
    entry.discount = chance(1000) ? 500 : 0;
    entry.fee = feeOn(entry.amount - entry.discount, channel);
    return entry;
}

Shop::Entry Shop::channelCopy(const Entry &ours)
{
    Entry theirs = ours;
    theirs.side = Side::Channel;
    if (m_faults[DemoFault::ExtraFen] && ours.key.channel == "wechat")
        theirs.fee = ours.fee.value_or(0) + 1;
    else if (m_faults[DemoFault::WrongRate] && ours.key.channel == "alipay" && !ours.key.isRefund())
        theirs.fee = feeOn(ours.amount - ours.discount, "wechat");
    else if (chance(100))
        theirs.fee = ours.fee.value_or(0) + (chance(5000) ? 1 : -1);
    return theirs;
}

void Shop::trade(Instant at)
{
    Entry ours = newOrder(at);
    if (at >= m_nextFault) {
        m_nextFault = at + kBetweenFaults;
        plantFault(ours, at);
        return;
    }
    m_forgetting.emplace_back(at + kMemory, ours.key);
    if (chance(150)) { // The customer abandons the order.
        ours.status = Status::Pending;
        send(ours, at);
        ours.status = Status::Closed;
        send(ours, at + 45s);
        return;
    }

    const Entry theirs = channelCopy(ours);
    tell(ours, at, Duration(between(20, 300)));
    const bool callbackLost = chance(40);
    tell(theirs, at, callbackLost ? std::nullopt : std::optional(callbackDelay(ours.key)));
    if (chance(100))
        send(theirs, at + 15s);

    if (chance(150)) {
        ours.key.refundNo = "R" + ours.key.paymentNo.substr(1);
        ours.txnId[0] = '5';
        ours.time = at + 40s;
        ours.amount = between(100, ours.amount - ours.discount);
        ours.discount = 0;
        ours.fee = -feeOn(ours.amount, ours.key.channel);
        tell(ours, ours.time, 100ms);
        tell(channelCopy(ours), ours.time, callbackDelay(ours.key));
        m_forgetting.emplace_back(at + kMemory, ours.key);
    }
}

void Shop::plantFault(Entry ours, Instant at)
{
    enum class Fault : std::uint8_t {
        OrderUnpaid,
        FalseCallback,
        Amount,
        SlowBooks,
        Fee,
        PaidTwice,
        ClosedButPaid,
        SecondPayment,
        BadLine,
        Count
    };
    Entry theirs = ours;
    theirs.side = Side::Channel;
    switch (static_cast<Fault>(m_plantedFaults++ % static_cast<int>(Fault::Count))) {
    case Fault::OrderUnpaid: ours.status = Status::Pending; break;
    case Fault::FalseCallback: tell(ours, at, 100ms); return;
    case Fault::Amount: theirs.amount += chance(5000) ? -500 : 1000; break;
    case Fault::SlowBooks: // Our record is so late that a case opens, and then closes itself.
        send(ours, at + 6min);
        ours.status = Status::Pending;
        break;
    case Fault::Fee: theirs.fee = 2 * theirs.fee.value_or(0); break;
    case Fault::PaidTwice:
        send(theirs, at + 1s);
        m_secondCharges.push_back(theirs);
        theirs.txnId[1] = '3';
        break;
    case Fault::ClosedButPaid: ours.status = Status::Closed; break;
    case Fault::SecondPayment: {
        Entry second = newOrder(at + 20s);
        second.orderNo = ours.orderNo;
        second.amount = ours.amount;
        second.discount = ours.discount;
        second.fee = feeOn(ours.amount - ours.discount, second.key.channel);
        tell(second, second.time, 100ms);
        tell(channelCopy(second), second.time, 2s);
        break;
    }
    case Fault::BadLine:
    case Fault::Count: {
        std::string line = theirs.toJson();
        if (chance(5000))
            line.resize(line.size() * 2 / 3);
        else
            line.insert(line.find(R"(","paid")"), "5");
        m_inFlight.emplace(at + 1s, Delivery{theirs.key.channel, line, std::nullopt});
        tell(ours, at, 100ms);
        tell(theirs, at, std::nullopt);
        return;
    }
    }
    tell(ours, at, 100ms);
    tell(theirs, at, 2s);
}

void Shop::tradeInBurst(Instant at)
{
    const Entry ours = newOrder(at);
    m_forgetting.emplace_back(at + kMemory, ours.key);
    tell(ours, at, Duration(between(0, 2000)));
    tell(channelCopy(ours), at, Duration(between(12'000, 26'000)));
}

void Shop::tell(const Entry &entry, Instant at, std::optional<Duration> delay)
{
    m_known.insert_or_assign({entry.key, entry.side}, entry);
    if (delay)
        send(entry, at + *delay);
}

void Shop::send(Entry entry, Instant due)
{
    const bool fromChannel = entry.side == Side::Channel;
    const bool onBadShard = entry.key.channel == "wechat" && entry.key.paymentNo.back() == '7';
    if (fromChannel && onBadShard && m_faults[DemoFault::ShardWithoutFee])
        entry.fee.reset();
    m_inFlight.emplace(
        due, Delivery{fromChannel ? entry.key.channel : std::string(kOrdersFeed), entry.toJson(), std::nullopt});
}

Duration Shop::callbackDelay(const Key &key)
{
    const double meanSeconds = key.channel == "unionpay" ? 5 : 2.5;
    return 200ms + Duration(std::lround(std::exponential_distribution(1 / meanSeconds)(m_random) * 1000));
}

bool Shop::chance(int perTenThousand)
{
    return between(0, 9999) < perTenThousand;
}

std::int64_t Shop::between(std::int64_t least, std::int64_t most)
{
    return std::uniform_int_distribution(least, most)(m_random);
}

} // namespace fenhao
