#pragma once

#include "core/feeds/intake.h"
#include "core/store/index/batchlookup.h"

#include <deque>
#include <ranges>

namespace fenhao {

/// Makes a BatchLookup for the keys of the chunks' events. It finds nothing until it is updated from the key index.
BatchLookup keysOf(auto &&chunks)
{
    std::vector<IndexHash> hashes;
    for (const ParsedRecords &chunk : chunks)
        std::ranges::transform(chunk.events, std::back_inserter(hashes), &ParsedRecords::ParsedEvent::hash);
    return BatchLookup(std::move(hashes));
}

/// Finding an event's entries takes two dependent cache misses. This starts them for events that are soon to come.
inline void prefetchEntries(const BatchLookup &keys, std::span<const ParsedRecords::ParsedEvent> coming)
{
    constexpr std::size_t kStep = 8;
    if (coming.size() > 2 * kStep) {
        keys.prefetchPlace(coming[2 * kStep].hash);
        keys.prefetchEntries(coming[kStep].hash);
    }
}

/// The polls that intake gathered for one commit, with a lookup of their keys. If too many keys need a row,
/// Reconciler::takeBatch() leaves the later polls for the next commit.
struct CommitBatch
{
    explicit CommitBatch(std::deque<FeedPoll> ownPolls = {})
        : polls(std::move(ownPolls))
        , keys(keysOf(polls | std::views::transform(&FeedPoll::chunks) | std::views::join))
    {}

    std::deque<FeedPoll> polls;
    BatchLookup keys;
    std::chrono::steady_clock::time_point lookedUpFrom = std::chrono::steady_clock::now();
};

} // namespace fenhao
