#pragma once

#include "core/api/demo.h"
#include "core/model/event.h"

#include <deque>
#include <map>
#include <random>

namespace fenhao {

/// A simulated shop and its three channels: what they write to their feeds, and what they say when asked.
/// It is handed the time and does no I/O.
class Shop
{
public:
    static constexpr std::array<std::string_view, 3> kChannels{"wechat", "alipay", "unionpay"};
    static constexpr std::string_view kOrdersFeed = "orders";

    Shop(Instant start, std::uint32_t seed);

    /// Trades until `now`, and returns the lines that are due by then, by feed.
    std::map<std::string, std::string> advance(Instant now);

    /// The side's record of the key, if it has one.
    std::optional<std::string> lookUp(const Key &key, Side side) const;

    /// Stops trading, and returns the lines that were still on their way.
    std::map<std::string, std::string> shut();
    /// What the side knows of the channel's recent trade, as a table: its bill, or the export of our books.
    std::string statement(std::string_view channel, Side side) const;
    /// A payment or a refund as the channel has it, with the signs of its effect on the balance.
    struct Trade
    {
        std::string number;
        std::string txnId;
        Instant time;
        std::int64_t gross = 0;
        std::int64_t fee = 0;
    };

    /// Returns the successes that statement() lists for the channel's side, by time.
    std::vector<Trade> tradesOf(std::string_view channel) const;

    void setFault(DemoFault fault, bool active, Instant now);

private:
    /// One side's record of one key.
    struct Entry
    {
        Key key;
        Side side = Side::Business;
        std::string orderNo;
        std::string txnId;
        Status status = Status::Success;
        Instant time;
        std::int64_t amount = 0;
        std::int64_t discount = 0;
        std::optional<std::int64_t> fee;

        /// Each field's name and text.
        std::vector<std::pair<std::string_view, std::string>> fields() const;
        std::string toJson() const;
    };

    struct Delivery
    {
        std::string feed;
        std::string line;
        /// When it was due before the late channel held it back.
        std::optional<Instant> heldFrom;
    };

    Entry newOrder(Instant at);
    Entry channelCopy(const Entry &ours);
    void trade(Instant at);
    void plantFault(Entry ours, Instant at);
    void tradeInBurst(Instant at);
    /// Records the entry so that the side can answer a recheck, and also sends it to the feed unless `delay` is empty.
    void tell(const Entry &entry, Instant at, std::optional<Duration> delay);
    void send(Entry entry, Instant due);
    Duration callbackDelay(const Key &key);
    bool chance(int perTenThousand);
    std::int64_t between(std::int64_t least, std::int64_t most);

    std::mt19937 m_random;
    Instant m_nextOrder;
    Instant m_nextFault;
    std::int64_t m_orders = 0;
    int m_plantedFaults = 0;
    EnumArray<DemoFault, bool> m_faults;
    std::multimap<Instant, Delivery> m_inFlight;
    std::map<std::pair<Key, Side>, Entry> m_known;
    std::vector<Entry> m_secondCharges;
    std::deque<std::pair<Instant, Key>> m_forgetting;
};

} // namespace fenhao
