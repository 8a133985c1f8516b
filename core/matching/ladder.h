#pragma once

#include "core/api/values/keyrow.h"
#include "core/config/config.h"

/// How an overdue key climbs from one recheck to the next. A key that comes out `Suspected` needs its case.
namespace fenhao::ladder {

/// After so long with nothing but unknown answers, a key moves on.
inline constexpr Duration kPatience = std::chrono::hours(1);

/// The key's TTL has run out.
void enter(KeyRow &row, const RecheckRules &rules, Instant now);

/// The key's delay has passed: it becomes ready to be asked about, or with nobody to ask, uses the attempt.
void wake(KeyRow &row, const RecheckRules &rules, Instant now);

/// The key's delay has passed, but it has to wait out the same delay again.
void postpone(KeyRow &row, const RecheckRules &rules, Instant now);

/// The clock was set back to `now`. The key waits no longer than its delay from there.
void rewind(KeyRow &row, const RecheckRules &rules, Instant now);

/// A round of questions is over and the key is still not settled. `urgency` is what it was asked with.
void conclude(KeyRow &row, Urgency urgency, Answer answer, const RecheckRules &rules, Instant now);

/// What the answers of a round's two sources come to.
Answer combine(Answer first, Answer second);

} // namespace fenhao::ladder
