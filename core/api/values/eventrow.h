#pragma once

#include "core/api/values/rejection.h"
#include "core/model/event.h"

#include <tl/expected.hpp>

namespace fenhao {

/// What a record reads as, for showing before it is stored.
struct EventRow
{
    std::int64_t line = 0;
    /// This is set for a record that is not an event, and the members below are then blank.
    std::optional<Rejection> rejection;
    Key key{};
    Status status = Status::Pending;
    Instant time{};
    Money amount{};
    std::optional<Money> fee{};

    bool isUnreadable() const { return rejection && rejection->isQuarantined(); }

    static EventRow of(std::int64_t line, const tl::expected<Event, Rejection> &event)
    {
        if (!event)
            return {line, event.error()};
        return {line,
                std::nullopt,
                Key::copyOf(event->key),
                event->status,
                event->time,
                {event->amount, event->currency},
                event->fee ? std::optional(Money{*event->fee, event->currency}) : std::nullopt};
    }
};

} // namespace fenhao
