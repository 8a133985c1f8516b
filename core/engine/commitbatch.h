#pragma once

#include "core/feeds/intake.h"
#include "core/store/index/batchlookup.h"

#include <deque>
#include <ranges>

namespace fenhao {

/// An extract of the key index for the events of some chunks. It is empty until someone updates it.
IndexExtract keysOf(auto &&chunks)
{
    std::vector<IndexHash> hashes;
    for (const Chunk &chunk : chunks)
        std::ranges::transform(chunk.events, std::back_inserter(hashes), &Chunk::ParsedEvent::hash);
    return IndexExtract(std::move(hashes));
}

/// The batches that are meant for one commit.
struct Wave
{
    explicit Wave(std::deque<Batch> ownBatches = {})
        : batches(std::move(ownBatches))
        , keys(keysOf(batches | std::views::transform(&Batch::chunks) | std::views::join))
    {}

    std::deque<Batch> batches;
    IndexExtract keys;
};

} // namespace fenhao
