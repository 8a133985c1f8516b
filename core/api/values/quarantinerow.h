#pragma once

#include "core/api/values/origin.h"

namespace fenhao {

/// A record that is retried comes in again as a new one. Whatever its state, the row stays.
enum class QuarantineState : std::uint8_t { Open, Retried, Dismissed, Withdrawn };
constexpr auto namesOf(QuarantineState)
{
    return names("open", "retried", "dismissed", "withdrawn");
}

/// A record that was withdrawn no longer counts as quarantined.
inline constexpr EnumSet<QuarantineState> kCountedAsQuarantined{QuarantineState::Open, QuarantineState::Retried,
                                                                QuarantineState::Dismissed};

struct QuarantineRow
{
    RecordNo record = 0;
    std::string feed;
    QString location;
    std::int64_t line = 0;
    Instant receivedAt;
    Rejection rejection;
    /// The raw record is left empty in lists.
    std::string raw;
    std::int64_t importId = 0;
    QuarantineState state = QuarantineState::Open;
    /// Why it was dismissed.
    QString note{};
};

/// Empty members allow anything.
struct QuarantineFilter
{
    std::string channel{};
    std::string feed{};
    std::string text{};
    EnumSet<QuarantineState> states{};
    std::optional<RecordNo> record{};
    /// Whether `text` is also looked for in the raw records, which not every role may see.
    bool inRaw = true;
    std::optional<std::int64_t> importId{};
};

struct Retried
{
    /// The records that can now be read are queued to come in again.
    std::int64_t readable = 0;
    std::int64_t unreadable = 0;
};

struct Dismissed
{
    std::int64_t records = 0;
    std::optional<std::int64_t> proposal{};
};

} // namespace fenhao
