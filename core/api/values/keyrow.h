#pragma once

#include "core/api/values/origin.h"
#include "core/api/values/page.h"
#include "core/model/verdict.h"

namespace fenhao {

/// How soon a key that is ready to be asked about gets its turn.
enum class Urgency : std::uint8_t { None, Spare, Due, ByHand };

/// A key's way through its TTL and the recheck ladder.
struct RecheckState
{
    /// `arrived` is when the key became a difference, and `since` is the event time from which its TTL runs.
    Instant arrived;
    Instant since;
    /// The TTL has yet to run out.
    bool watched = false;
    int attempts = 0;
    std::optional<Instant> nextTry{};
    Urgency urgency = Urgency::None;
    std::optional<Answer> lastAnswer{};
    std::optional<Instant> unknownSince{};
    /// If the key went overdue while a side was silent, this is the id of that silence's alert.
    std::optional<std::int64_t> incident{};
};

/// Where a key stands.
struct KeyRow
{
    /// The id is zero while the row is not stored.
    std::int64_t id = 0;
    Key key;
    std::string orderNo;
    Day day;
    Instant time;
    Outcome outcome;
    Stage stage = Stage::Settled;
    /// Whether the two sides agree, but took more than five minutes to do so.
    bool late = false;
    RecordNo lastRecord = 0;
    RecheckState progress;

    /// Whether the key needs a row. Nearly all keys match exactly and promptly, and those exist only in the record log
    /// and the tallies.
    bool needsStoring() const
    {
        const std::optional<Money> delta = outcome.delta();
        return outcome.verdict != Verdict::Matched || late || !delta || delta->minor != 0;
    }
};

enum class Direction : std::uint8_t { Any, Long, Short };

/// Empty members allow anything.
struct KeyFilter
{
    Scope scope{};
    EnumSet<Stage> stages{};
    EnumSet<Verdict> verdicts{};
    Direction direction = Direction::Any;
    SideSet awaited{};
    std::optional<int> attempts{};
    bool onlyLate = false;
    bool onlyUnconfirmed = false;
    /// A key passes if this text is part of its payment, refund or order number.
    std::string text{};

    bool operator==(const KeyFilter &) const = default;
};

} // namespace fenhao
