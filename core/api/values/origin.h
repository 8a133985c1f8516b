#pragma once

#include "core/api/values/rejection.h"
#include "core/base/instant.h"

#include <QString>

#include <string>

namespace fenhao {

/// A record's place in the record log, counting from 1.
using RecordNo = std::int64_t;

/// `Retry` is a feed's quarantined record that was read again. A file's record stays an `Import` when it is retried.
enum class OriginKind : std::uint8_t { Feed, Recheck, Import, Retry };
constexpr auto namesOf(OriginKind)
{
    return names("feed", "recheck", "import", "retry");
}

/// Where and when records were read, with all that is needed to read them the same way again.
struct Origin
{
    OriginKind kind = OriginKind::Feed;
    std::string feed{};
    /// A file's path or a source's address.
    QString location{};
    Instant receivedAt{};
    std::int64_t configVersion = 0;
    /// `side` and `channel` apply to records that do not name their own.
    std::optional<Side> side{};
    std::string channel{};
    /// This is a Layout in its text form. It is empty for records in the event contract's own JSON.
    std::string layout{};
    /// This is the id of the imported file that the records are from, or zero if they are from none.
    std::int64_t importId = 0;
    /// Whether the records were read while catching up. If so, `receivedAt` says nothing about how late they were.
    bool backlog = false;
};

/// A record as it came, without its line end.
struct RawRecord
{
    std::string_view bytes;
    std::int64_t line = 0;
    /// Whether the record was longer than kMaxRecordBytes, so that `bytes` is only its start.
    bool cut = false;

    static RawRecord ofLine(std::string_view line, std::int64_t number)
    {
        constexpr std::size_t kKeptHeadBytes = 4096;
        if (line.ends_with('\r'))
            line.remove_suffix(1);
        const bool tooLong = line.size() > kMaxRecordBytes;
        return {tooLong ? line.substr(0, kKeptHeadBytes) : line, number, tooLong};
    }
};

} // namespace fenhao
