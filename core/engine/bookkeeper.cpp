#include "core/engine/bookkeeper.h"

#include "core/cases/casedesk.h"
#include "core/matching/staging.h"
#include "core/store/workspace.h"

namespace fenhao {

void Bookkeeper::rejudge(const RuleBook &previous, Instant now, const ProgressReport &progress)
{
    std::set<std::string, std::less<>> affected;
    for (const Watermark &watermark : m_workspace.watermarks().all()) {
        const ChannelConfig &before = previous.channel(watermark.channel);
        const ChannelConfig &after = m_rules.channel(watermark.channel);
        if (before.compare != after.compare || before.timeZone != after.timeZone)
            affected.insert(watermark.channel);
    }
    if (affected.empty())
        return;
    const Replay::KeyVisit refile = [&](std::span<const Event> events, std::span<const RecordNo> records) {
        if (affected.contains(events.front().key.channel))
            file({events, events, records.back(), now, events.front().time, true}, previous, now);
    };
    Replay::run(m_workspace, refile, {}, progress);
}

Matcher::Filing Bookkeeper::file(const KeyChange &change, const RuleBook &rulesBefore, Instant now)
{
    const KeyView key = change.after.front().key;
    const ChannelConfig &channel = m_rules.channel(key.channel);
    const Judgement judgement = judge(change.after, channel.compare);
    KeyRow row = rowOf(key, judgement, m_rules.zone(channel));
    Books &books = m_workspace.ledger().pending();
    books.countMoney(key.channel, row.day, judgement, +1);

    std::optional<KeyRow> before;
    bool factsChanged = false;
    if (!change.before.empty()) {
        const ChannelConfig &channelBefore = rulesBefore.channel(key.channel);
        const Zone &zoneBefore = rulesBefore.zone(channelBefore);
        const Judgement earlier = judge(change.before, channelBefore.compare);
        books.countMoney(key.channel, zoneBefore.dayOf(earlier.time), earlier, -1);
        factsChanged = earlier.views != judgement.views || earlier.outcome != judgement.outcome;
        if (change.tracked)
            before = m_workspace.keys().find(key);
        if (!before)
            before = rowOf(key, earlier, zoneBefore);
    }

    stage(row, judgement, before, change);
    if (change.tracked && factsChanged)
        CaseDesk(m_workspace).follow(row, now);
    const Matcher::Filing filing{row.stage == Stage::Settled, row.needsStoring()};
    m_workspace.keys().replace(before, std::move(row));
    return filing;
}

} // namespace fenhao
