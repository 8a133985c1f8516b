#pragma once

#include "core/formats/eventreader.h"
#include "core/model/keyhash.h"
#include "core/store/tables/importtable.h"
#include "core/store/tables/quarantinetable.h"

#include <set>
#include <span>

namespace fenhao {

/// Records from one origin, with all the work done on them that needs no workspace. Their record numbers count from
/// zero within this object.
struct ParsedRecords
{
    struct ParsedEvent
    {
        RecordNo record = 0;
        IndexHash hash = 0;
        RowChange change = RowChange::None;
        /// Where the event starts in `packed`.
        std::uint32_t offset = 0;
    };

    Origin origin;

    std::int64_t records = 0;
    std::vector<RecordBlock> blocks;
    std::vector<ParsedEvent> events;
    /// The key and facts of each of `events`, in the form of eventcodec.h.
    std::string packed;
    std::vector<QuarantineRow> rejected;
    OtherRows others;
    /// The median time of the last events.
    std::optional<Instant> reached;

    /// Returns roughly how much memory the records take.
    std::size_t bytes() const;
};

/// One thread at a time.
class ParsedRecordsBuilder
{
public:
    /// `channels` are those that the workspace has had events for, which count towards the limit on channels. A channel
    /// that the configuration names is accepted even past that limit.
    ParsedRecordsBuilder(const Config &config, std::set<std::string, std::less<>> channels);

    ParsedRecords build(const Origin &origin, std::span<const RawRecord> records);
    /// Works like build() for the records of `block`, which is kept as it is and not compressed again.
    ParsedRecords adopt(RecordBlock block, std::span<const RawRecord> records);

private:
    /// Parses the records, and passes each to `keep` with its event's time.
    ParsedRecords parse(const Origin &origin, std::span<const RawRecord> records, const auto &keep);
    tl::expected<Event, Rejection> read(const RawRecord &record, const EventReader::Context &context);

    EventReader m_reader;
    BlockWriter m_writer;
    /// Events are encoded into this reused buffer, which stays in the processor's cache, and each ParsedRecords gets a
    /// copy of just the right size.
    std::string m_packed;
    std::set<std::string, std::less<>> m_channels;
    std::set<std::string, std::less<>> m_configured;
};

} // namespace fenhao
