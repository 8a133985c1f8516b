#pragma once

#include "core/model/keyhash.h"
#include "core/store/records/recordblock.h"

namespace fenhao {

/// An event on its way in, in both forms.
struct Arrival
{
    Event event;
    std::string_view packedKey;
    std::string_view packedFacts;
    IndexHash hash = 0;
    RecordNo record = 0;
    Instant arrivedAt;
    /// When it would have arrived had the feed been read live. In a backlog, its side's watermark stands in.
    Instant streamTime;
};

/// How a key's events came.
struct Trail
{
    RecordNo lastRecord = 0;
    Instant arrivedAt;
    /// That of the event that decided the key.
    Instant streamTime;
    SideSet succeeded;
    /// Its second side's success is among the uncommitted events.
    bool justPaired = false;

    void extend(const Arrival &arrival)
    {
        lastRecord = arrival.record;
        arrivedAt = arrival.arrivedAt;
        // A straggler in the same commit as the pairing must not make the pairing look late.
        if (!justPaired)
            streamTime = std::max(streamTime, arrival.streamTime);
        if (arrival.event.status == Status::Success && !succeeded.contains(arrival.event.side)) {
            succeeded.insert(arrival.event.side);
            justPaired = succeeded == kBothSides;
        }
    }
};

} // namespace fenhao
