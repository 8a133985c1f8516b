#pragma once

#include "core/engine/recollection.h"
#include "core/feeds/parsedrecords.h"
#include "core/store/records/inbox.h"
#include "core/store/workspace.h"

#include <future>

namespace fenhao {

/// Prepares the inbox's blocks for the engine, one batch ahead on a thread of its own. It parses them, looks their keys
/// up, and reads back what the workspace has for those.
class InboxReader
{
public:
    /// `channels` is as for ParsedRecordsBuilder.
    InboxReader(Workspace &workspace, const Config &config, std::int64_t configVersion,
                std::set<std::string, std::less<>> channels);

    struct Batch
    {
        std::set<std::int64_t> ids;
        std::vector<ParsedRecords> chunks;
        BatchLookup keys;
        Recollection recollection;
    };

    /// Returns the next blocks, inside a transaction. Those of the last call must have left the inbox.
    Batch next();

    /// How many records a batch may have, and how many of its keys may need a judgement.
    struct Limits
    {
        std::int64_t records = 0;
        std::int64_t judged = 0;
    };
    /// Sizes later batches by how many keys of the last one needed a judgement.
    void adapt(std::int64_t judged, const Limits &limits);

private:
    Batch prepare(std::vector<Inbox::InboxBlock> blocks);
    void parse(std::vector<Inbox::InboxBlock> blocks, Batch &batch);

    Workspace &m_workspace;
    std::int64_t m_configVersion;
    ParsedRecordsBuilder m_builder;
    BlockReader m_reader;
    /// The thread's own connection, which is opened with the first block.
    std::optional<Workspace> m_own;
    std::optional<RecordScan> m_scan;
    std::int64_t m_wantedRecords = 20'000;
    std::int64_t m_lastRecords = 0;
    /// This comes last, so that its thread has ended before the rest is destroyed.
    std::future<Batch> m_ahead;
};

} // namespace fenhao
