#include "core/model/sideview.h"

#include <algorithm>
#include <map>

namespace fenhao {
namespace {

bool isLess(const Money &a, const Money &b)
{
    return std::pair(a.scaled(), a.currency) < std::pair(b.scaled(), b.currency);
}

bool isSame(const Money &a, const Money &b)
{
    return a.scaled() == b.scaled();
}

template <typename T>
bool isLess(const T &a, const T &b)
{
    return a < b;
}

template <typename T>
bool isSame(const T &a, const T &b)
{
    return a == b;
}

/// One field of a view, as the events that state it are offered in any order.
template <typename T>
class Merged
{
public:
    void offer(const T &value, bool versioned)
    {
        if (!m_stated || (versioned && !m_versioned)) {
            m_value = value;
            m_stated = true;
            m_versioned = versioned;
            m_disputed = false;
        } else if (versioned == m_versioned) {
            m_disputed = m_disputed || !isSame(m_value, value);
            if (isLess(m_value, value))
                m_value = value;
        }
    }

    std::optional<T> result(Field field, FieldSet &conflicts) const
    {
        if (m_disputed)
            conflicts.insert(field);
        return m_stated ? std::optional(m_value) : std::nullopt;
    }

private:
    T m_value{};
    bool m_stated = false;
    bool m_versioned = false;
    bool m_disputed = false;
};

class ViewBuilder
{
public:
    void add(const Event &event)
    {
        const bool versioned = event.version.has_value();
        m_status = event.status;
        m_time = std::min(m_time, event.time);
        if (versioned)
            m_version = event.version;
        m_currency.offer(event.currency, versioned);
        m_amount.offer({event.amount, event.currency}, versioned);
        if (event.paid)
            m_paid.offer({*event.paid, event.currency}, versioned);
        if (event.discount)
            m_discount.offer({*event.discount, event.currency}, versioned);
        if (event.fee)
            m_fee.offer({*event.fee, event.currency}, versioned);
        if (!event.orderNo.empty())
            m_orderNo.offer(event.orderNo, versioned);
        if (!event.channelTxnId.empty())
            m_channelTxnId.offer(event.channelTxnId, versioned);
    }

    std::optional<SideView> build() const
    {
        SideView view;
        if (!m_currency.result(Field::Currency, view.conflicts))
            return std::nullopt;
        view.status = m_status;
        view.time = m_time;
        view.version = m_version;
        view.amount = m_amount.result(Field::Amount, view.conflicts).value_or(Money());
        view.paid = m_paid.result(Field::Paid, view.conflicts);
        view.discount = m_discount.result(Field::Discount, view.conflicts);
        view.fee = m_fee.result(Field::Fee, view.conflicts);
        view.orderNo = m_orderNo.result(Field::OrderNo, view.conflicts).value_or("");
        view.channelTxnId = m_channelTxnId.result(Field::ChannelTxnId, view.conflicts).value_or("");
        return view;
    }

private:
    Status m_status = Status::Pending;
    Instant m_time = Instant::max();
    std::optional<std::int64_t> m_version;
    Merged<Currency> m_currency;
    Merged<Money> m_amount;
    Merged<Money> m_paid;
    Merged<Money> m_discount;
    Merged<Money> m_fee;
    Merged<std::string_view> m_orderNo;
    Merged<std::string_view> m_channelTxnId;
};

} // namespace

ViewFilter::ViewFilter(std::span<const Event> events, Side side)
    : m_side(side)
{
    for (const Event &event : events) {
        if (event.side == side && event.version > m_version)
            m_version = event.version;
    }
    for (const Event &event : events) {
        if (isCurrent(event))
            m_status = std::max(m_status, event.status);
    }
}

std::optional<SideView> viewOf(std::span<const Event> events, Side side)
{
    // Nearly always there is one event, and nothing to merge.
    if (std::ranges::count(events, side, &Event::side) == 1) {
        const Event &event = *std::ranges::find(events, side, &Event::side);
        const auto money = [&event](std::optional<std::int64_t> minor) {
            return minor ? std::optional(Money{*minor, event.currency}) : std::nullopt;
        };
        return SideView{event.status,
                        event.time,
                        {event.amount, event.currency},
                        money(event.paid),
                        money(event.discount),
                        money(event.fee),
                        event.version,
                        event.orderNo,
                        event.channelTxnId,
                        {}};
    }

    const ViewFilter filter(events, side);
    ViewBuilder builder;
    for (const Event &event : events) {
        if (filter.keeps(event))
            builder.add(event);
    }
    return builder.build();
}

std::vector<SideView> chargesOf(std::span<const Event> events)
{
    const ViewFilter filter(events, Side::Channel);
    std::map<std::string_view, ViewBuilder> builders;
    bool versioned = false;
    for (const Event &event : events) {
        if (filter.keeps(event) && !event.channelTxnId.empty()) {
            builders[event.channelTxnId].add(event);
            versioned = versioned || event.version.has_value();
        }
    }
    std::vector<SideView> charges;
    for (const auto &[id, builder] : builders) {
        // An id that only unversioned events state is overruled by one that comes with a version.
        if (const auto charge = builder.build(); charge && charge->version.has_value() == versioned)
            charges.push_back(*charge);
    }
    return charges;
}

} // namespace fenhao
