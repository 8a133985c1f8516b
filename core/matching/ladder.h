#pragma once

#include "core/api/values/keyrow.h"
#include "core/config/config.h"

/// The ladder is the series of rechecks, with a delay before each, that an overdue key goes through. These functions
/// only edit the row: if it comes out `Suspected`, the caller opens its case.
namespace fenhao::ladder {

/// A key leaves the ladder once its sources have answered nothing but "unknown" for this long.
inline constexpr Duration kPatience = std::chrono::hours(1);

/// Puts a key whose TTL has run out on the ladder.
void enter(KeyRow &row, const RecheckRules &rules, Instant now);

/// Marks a key whose delay has passed as ready for a recheck. With no source to ask, the attempt is used up at once.
void wake(KeyRow &row, const RecheckRules &rules, Instant now);

/// Restarts the key's current delay without using an attempt.
void postpone(KeyRow &row, const RecheckRules &rules, Instant now);

/// Brings the key's next try to within one delay of `now`, after the clock was set back.
void rewind(KeyRow &row, const RecheckRules &rules, Instant now);

/// Applies the answer to a round of questions that left the key unsettled. `urgency` is the one that it was asked with.
void conclude(KeyRow &row, Urgency urgency, Answer answer, const RecheckRules &rules, Instant now);

/// Combines the answers of a round's two sources: Unknown outweighs Found, which outweighs Absent.
Answer combine(Answer first, Answer second);

} // namespace fenhao::ladder
