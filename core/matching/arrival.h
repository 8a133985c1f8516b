#pragma once

#include "core/model/keyhash.h"
#include "core/store/records/recordblock.h"

namespace fenhao {

/// An incoming event, both decoded and as eventcodec bytes. Its facts are all of its fields but the key.
struct Arrival
{
    Event event;
    std::string_view packedKey;
    std::string_view packedFacts;
    IndexHash hash = 0;
    RecordNo record = 0;
    Instant arrivedAt;
    /// When the event would have arrived had the feed been read live. In a backlog, its side's watermark is the
    /// estimate.
    Instant streamTime;
};

/// Summarises the arrivals of one key's events: which was last, when, and which sides have reported success.
struct Trail
{
    RecordNo lastRecord = 0;
    Instant arrivedAt;
    /// The latest Arrival::streamTime, up to the event that paired the key. It decides whether a match is late.
    Instant streamTime;
    SideSet succeeded;
    /// Whether the success that completed the pair has arrived since the last commit.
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
