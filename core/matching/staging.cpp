#include "core/matching/staging.h"

#include "core/config/rulehistory.h"

namespace fenhao {

Judgement judgeAsStored(std::span<const Event> events, const ChannelConfig &rules, const std::optional<KeyRow> &stored)
{
    const auto isStored = [&stored](const Judgement &judgement) {
        const Outcome &outcome = judgement.outcome;
        if (stored)
            return stored->outcome == outcome && stored->time == judgement.time;
        return outcome.verdict == Verdict::Matched && outcome.delta() && outcome.delta()->minor == 0;
    };
    Judgement judgement = judge(events, rules);
    if (!isStored(judgement)) {
        if (Judgement first = judge(events, rules, Edition::First); isStored(first))
            judgement = std::move(first);
    }
    return judgement;
}

void stage(KeyRow &row, const Judgement &judgement, const std::optional<KeyRow> &before, const KeyChange &change)
{
    const Outcome &outcome = row.outcome;
    const RecheckState fresh{
        .arrived = change.arrivedAt, .since = std::min(judgement.latestTime, change.arrivedAt), .watched = true};
    row.lastRecord = change.lastRecord;

    if (settles(outcome.verdict)) {
        row.stage = Stage::Settled;
        const bool agreedBefore = before && agrees(before->outcome.verdict);
        row.late =
            agrees(outcome.verdict) && (agreedBefore ? before->late : change.streamTime - row.time > kPromptMatch);
        if (outcome.unconfirmed)
            row.progress = before && before->outcome.unconfirmed ? before->progress : fresh;
    } else if (before && before->stage != Stage::Settled) {
        row.stage = before->stage;
        row.progress = before->progress;
        if (row.stage == Stage::Waiting && outcome.verdict != before->outcome.verdict)
            row.progress.since = std::max(row.progress.since, fresh.since);
    } else {
        row.stage = Stage::Waiting;
        row.progress = fresh;
    }
}

} // namespace fenhao
