#pragma once

#include "core/model/instant.h"
#include "core/model/vocabulary.h"

#include <QString>

#include <string>

namespace fenhao {

enum class OriginKind : std::uint8_t { Feed, Recheck };
constexpr auto namesOf(OriginKind)
{
    return names("feed", "recheck");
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
    /// For records that do not name their own.
    std::optional<Side> side{};
    std::string channel{};
};

/// A record as it came, without its line end.
struct RawRecord
{
    std::string_view bytes;
    std::int64_t line = 0;
    /// It was past the limit, and `bytes` is only its head.
    bool cut = false;
};

} // namespace fenhao
