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
    /// A combined view is the sum of several orders. `orderNo` is then the first of them, and is not compared.
    bool combined = false;

    bool succeeded() const { return status == Status::Success; }
    bool operator==(const SideView &) const = default;
};

/// Returns nothing if the side has no events. The order and repeats of `events` make no difference. Edition::First
/// ignores parts, and lets a revoked event undo every success.
std::optional<SideView> viewOf(std::span<const Event> events, Side side, Edition edition = kCurrentEdition);

/// Returns one view for each `channel_txn_id` under which the channel reports a success.
std::vector<SideView> chargesOf(std::span<const Event> events, Edition edition = kCurrentEdition);

/// One part of a payment, or one order of a combined payment.
struct PartView
{
    std::string_view part;
    SideView view;
};

/// Returns the side's parts, including those that did not succeed. The list is empty if it has no parts.
std::vector<PartView> partsOf(std::span<const Event> events, Side side);

} // namespace fenhao
