#include "core/matching/ladder.h"

namespace fenhao::ladder {
namespace {

Duration currentDelay(const RecheckState &progress, const RecheckRules &rules)
{
    if (rules.delays.empty())
        return RecheckRules().delays.front();
    return rules.delays[std::min(static_cast<std::size_t>(progress.attempts), rules.delays.size() - 1)];
}

void leave(KeyRow &row)
{
    row.progress.nextTry.reset();
    if (row.stage == Stage::Rechecking)
        row.stage = Stage::Suspected;
}

void climb(KeyRow &row, const RecheckRules &rules, Instant now)
{
    // An unconfirmed key, which is settled, is asked about only once.
    if (row.stage == Stage::Rechecking && row.progress.attempts < std::ssize(rules.delays))
        row.progress.nextTry = now + currentDelay(row.progress, rules);
    else
        leave(row);
}

} // namespace

void enter(KeyRow &row, const RecheckRules &rules, Instant now)
{
    row.progress.watched = false;
    if (row.outcome.unconfirmed) {
        row.progress.nextTry = now;
    } else {
        row.stage = Stage::Rechecking;
        climb(row, rules, now);
    }
}

void wake(KeyRow &row, const RecheckRules &rules, Instant now)
{
    const Urgency urgency = row.outcome.unconfirmed ? Urgency::Spare : Urgency::Due;
    if (rules.askable(row.outcome.awaited).empty())
        conclude(row, urgency, Answer::NotAsked, rules, now);
    else
        row.progress.urgency = urgency;
}

void postpone(KeyRow &row, const RecheckRules &rules, Instant now)
{
    row.progress.nextTry = now + std::max<Duration>(currentDelay(row.progress, rules), std::chrono::seconds(1));
}

void rewind(KeyRow &row, const RecheckRules &rules, Instant now)
{
    RecheckState &progress = row.progress;
    const bool isDue = progress.urgency == Urgency::Due || progress.urgency == Urgency::Spare;
    progress.nextTry = std::min(progress.nextTry, std::optional(isDue ? now : now + currentDelay(progress, rules)));
}

void conclude(KeyRow &row, Urgency urgency, Answer answer, const RecheckRules &rules, Instant now)
{
    RecheckState &progress = row.progress;
    progress.urgency = Urgency::None;
    progress.lastAnswer = answer;
    // Asking by hand never hurries a key towards a case, and an answer to an older question does not count.
    if (urgency == Urgency::ByHand || !progress.nextTry || *progress.nextTry > now)
        return;

    if (answer != Answer::Unknown) {
        progress.unknownSince.reset();
        ++progress.attempts;
        climb(row, rules, now);
    } else if (progress.unknownSince && now - *progress.unknownSince >= kPatience) {
        leave(row);
    } else {
        progress.unknownSince = progress.unknownSince.value_or(now);
        progress.nextTry = now + currentDelay(progress, rules);
    }
}

Answer combine(Answer first, Answer second)
{
    for (const Answer weightiest : {Answer::Unknown, Answer::Found, Answer::Absent}) {
        if (first == weightiest || second == weightiest)
            return weightiest;
    }
    return Answer::NotAsked;
}

} // namespace fenhao::ladder
