#include "core/engine/bookkeeper.h"

#include "core/cases/casedesk.h"
#include "core/engine/kinwatch.h"
#include "core/matching/staging.h"
#include "core/store/workspace.h"

namespace fenhao {

namespace {

/// A bill's row that only adds what a callback left out, such as the fee, is no reason to question a decision.
bool onlyFillsIn(const Judgement &earlier, const Judgement &now)
{
    const auto keeps = [](const std::optional<SideView> &was, const std::optional<SideView> &is) {
        if (!was || !is)
            return was == is;
        const auto same = [](const auto &old, const auto &value) {
            return old == std::decay_t<decltype(old)>() || old == value;
        };
        return was->status == is->status && was->amount == is->amount && was->version == is->version &&
               same(was->paid, is->paid) && same(was->discount, is->discount) && same(was->fee, is->fee) &&
               same(was->orderNo, is->orderNo) && same(was->channelTxnId, is->channelTxnId);
    };
    const auto figures = [](const Outcome &own) { return std::tie(own.verdict, own.fields, own.gap, own.atRisk); };
    return figures(earlier.outcome) == figures(now.outcome) &&
           std::ranges::equal(earlier.views.values, now.views.values, keeps);
}

} // namespace

void Bookkeeper::readClosedDays()
{
    m_closings = m_workspace.comparisons().closings();
}

void Bookkeeper::notePostClose(const std::optional<KeyRow> &before, const KeyRow &after)
{
    const auto noteOn = [&](Day day) {
        const DayKey key{after.key.channel, day};
        const auto closing = std::ranges::lower_bound(m_closings, key, {}, &Closing::day);
        if (closing == m_closings.end() || closing->day != key)
            return;
        Amounts change = after.day == day ? after.outcome.gap : Amounts();
        for (const Money &delta : before && before->day == day ? before->outcome.gap : Amounts())
            change.add(-delta);
        m_workspace.comparisons().addLine(closing->comparisonId,
                                          {Cause::PostClose, std::nullopt, after.key, after.time, after.outcome.verdict,
                                           after.outcome.fields, std::nullopt, after.outcome.amount,
                                           change.size() == 1 ? std::optional(*change.begin()) : std::nullopt});
    };
    noteOn(after.day);
    if (before && before->day != after.day)
        noteOn(before->day);
}

void Bookkeeper::rejudge(const RuleBook &previous, Instant now, const ProgressReport &progress)
{
    std::set<std::string, std::less<>> affected;
    for (const Watermark &watermark : m_workspace.watermarks().all()) {
        if (judgesOtherwise(previous.channel(watermark.channel), m_rules.channel(watermark.channel)))
            affected.insert(watermark.channel);
    }
    if (affected.empty())
        return;
    readClosedDays();
    const KeySorter::Visit refile = [&](std::span<const Event> events, std::span<const KeySorter::Tag> tags) {
        const RecordNo last = std::find_if(tags.rbegin(), tags.rend(), Replay::isIndexed)->record;
        if (affected.contains(events.front().key.channel))
            file({events, events, last, now, events.front().time, true}, previous, now);
    };
    Replay::run(m_workspace, refile, {}, progress);
}

bool Bookkeeper::fileExactPair(const KeyChange &change, const ChannelConfig &channel)
{
    const Event &first = change.after.front();
    const Instant time = std::min(first.time, change.after.back().time);
    const Account account{std::string(first.key.channel), m_rules.calendar(channel).dayOf(time), first.currency};
    const auto isClosed = [&] {
        return std::ranges::binary_search(m_closings, DayKey{account.channel, account.day}, {}, &Closing::day);
    };
    if (change.streamTime - time > kPromptMatch || (!m_closings.empty() && isClosed()))
        return false;
    m_workspace.ledger().pending().countExactPair(account, change.after);
    if (m_kin != nullptr)
        m_kin->noticeMatch(first.key, first.orderNo.empty() ? change.after.back().orderNo : first.orderNo,
                           change.lastRecord);
    return true;
}

Matcher::Filing Bookkeeper::file(const KeyChange &change, const RuleBook &rulesBefore, Instant now)
{
    const KeyView key = change.after.front().key;
    const ChannelConfig &channel = m_rules.channel(key.channel);
    if (change.before.empty() && isExactPair(change.after, channel.compare) && fileExactPair(change, channel))
        return {};

    const Judgement judgement = judge(change.after, channel.compare);
    KeyRow row = rowOf(key, judgement, m_rules.calendar(channel));
    Books &books = m_workspace.ledger().pending();
    books.countMoney(change.after, row.day, judgement, +1);

    std::optional<KeyRow> before;
    std::optional<Judgement> earlier;
    if (!change.before.empty()) {
        const ChannelConfig &channelBefore = rulesBefore.channel(key.channel);
        const Calendar &calendarBefore = rulesBefore.calendar(channelBefore);
        earlier = judge(change.before, channelBefore.compare);
        books.countMoney(change.before, calendarBefore.dayOf(earlier->time), *earlier, -1);
        if (change.tracked)
            before = m_workspace.keys().find(key);
        if (!before)
            before = rowOf(key, *earlier, calendarBefore);
    }
    if (m_kin != nullptr)
        m_kin->notice(key, earlier ? &*earlier : nullptr, judgement, change.lastRecord);

    stage(row, judgement, before, change);
    const bool factsChanged = earlier && !onlyFillsIn(*earlier, judgement);
    if (factsChanged)
        CaseDesk(m_workspace).follow(row, now);
    if (!m_closings.empty() && (!before || factsChanged || before->day != row.day))
        notePostClose(before, row);
    const Matcher::Filing filing{row.stage == Stage::Settled, row.needsStoring()};
    m_workspace.keys().replace(before, std::move(row));
    return filing;
}

} // namespace fenhao
