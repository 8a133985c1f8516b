#pragma once

#include "core/feeds/intake.h"
#include "core/store/indexextract.h"

#include <deque>

namespace fenhao {

/// The batches that are meant for one commit.
struct Wave
{
    explicit Wave(std::deque<Batch> ownBatches = {})
        : batches(std::move(ownBatches))
    {
        std::vector<IndexHash> hashes;
        for (const Batch &batch : batches) {
            for (const Chunk &chunk : batch.chunks)
                chunk.listHashes(hashes);
        }
        keys = IndexExtract(std::move(hashes));
    }

    std::deque<Batch> batches;
    /// What the key index has for their events. It is empty until someone updates it.
    IndexExtract keys;
};

} // namespace fenhao
