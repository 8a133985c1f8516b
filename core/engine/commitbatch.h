#pragma once

#include "core/feeds/intake.h"
#include "core/store/index/batchlookup.h"

#include <deque>
#include <ranges>

namespace fenhao {

/// An extract of the key index for the events of some chunks. It is empty until someone updates it.
BatchLookup keysOf(auto &&chunks)
{
    std::vector<IndexHash> hashes;
    for (const ParsedRecords &chunk : chunks)
        std::ranges::transform(chunk.events, std::back_inserter(hashes), &ParsedRecords::ParsedEvent::hash);
    return BatchLookup(std::move(hashes));
}

/// The batches that are meant for one commit.
struct CommitBatch
{
    explicit CommitBatch(std::deque<FeedPoll> ownPolls = {})
        : polls(std::move(ownPolls))
        , keys(keysOf(polls | std::views::transform(&FeedPoll::chunks) | std::views::join))
    {}

    std::deque<FeedPoll> polls;
    BatchLookup keys;
};

} // namespace fenhao
