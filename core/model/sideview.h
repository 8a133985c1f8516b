#pragma once

#include "core/model/event.h"

#include <span>

namespace fenhao {

/// What one side's events for a key add up to. Borrows its ids from the events.
/// Where the events disagree on a field, it holds the greatest value and `conflicts` names the field.
struct SideView
{
    Status status = Status::Pending;
    Instant time;
    Money amount;
    std::optional<Money> paid;
    std::optional<Money> discount;
    std::optional<Money> fee;
    std::optional<std::int64_t> version;
    std::string_view orderNo;
    std::string_view channelTxnId;
    FieldSet conflicts;

    bool succeeded() const { return status == Status::Success; }
    bool operator==(const SideView &) const = default;
};

/// Picks the events that make up a side's view: those of its highest version, or of none, with the highest status.
class ViewFilter
{
public:
    ViewFilter(std::span<const Event> events, Side side);

    bool keeps(const Event &event) const { return isCurrent(event) && event.status == m_status; }

private:
    bool isCurrent(const Event &event) const
    {
        return event.side == m_side && (!event.version || event.version == m_version);
    }

    Side m_side;
    std::optional<std::int64_t> m_version;
    Status m_status = Status::Pending;
};

/// Empty when the side has said nothing. The order and repeats of `events` make no difference.
std::optional<SideView> viewOf(std::span<const Event> events, Side side);

/// One view for each `channel_txn_id` that the channel's view is under.
std::vector<SideView> chargesOf(std::span<const Event> events);

} // namespace fenhao
