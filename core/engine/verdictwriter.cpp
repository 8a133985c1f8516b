#include "core/engine/verdictwriter.h"

#include "core/base/assertion.h"
#include "core/cases/casedesk.h"
#include "core/cases/feedrift.h"
#include "core/engine/crosskeycheckplanner.h"
#include "core/matching/staging.h"
#include "core/store/workspace.h"

namespace fenhao {

namespace {

// m_pairs is searched linearly for each exact pair, so it is flushed when it reaches this size.
constexpr std::size_t kMostOpenAccounts = 16;

/// Whether `now` only adds details that `earlier` lacked, as when a bill gives the fee that a callback left out. Such a
/// change is no reason to question a decision.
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

void VerdictWriter::readClosedDays()
{
    m_closings = m_workspace.comparisons().closings();
    assertThat(std::ranges::is_sorted(m_closings, {}, &Closing::day),
               "the closed days are in order, for a binary search");
    m_carriedOver.clear();
}

bool VerdictWriter::wasCarriedOver(const Key &key, const Closing &closing)
{
    const auto [carried, isNew] = m_carriedOver.try_emplace(closing.comparisonId);
    if (isNew)
        m_workspace.comparisons().forEachLine(
            closing.comparisonId, Cause::CarriedOver,
            [&keys = carried->second](const ComparisonLine &line) { keys.insert(line.key); });
    if (carried->second.contains(key))
        return true;
    const std::optional<CaseRow> row = m_workspace.cases().findDifference(key.view());
    return row && row->state == CaseState::Resolved && row->reason == Reason::CarriedOver;
}

void VerdictWriter::notePostClose(const std::optional<KeyRow> &before, const KeyRow &after, Instant now)
{
    const auto noteOn = [&](Day day) {
        const DayKey key{after.key.channel, day};
        const auto closing = std::ranges::lower_bound(m_closings, key, {}, &Closing::day);
        if (closing == m_closings.end() || closing->day != key)
            return;
        Amounts change = after.day == day ? after.outcome.gap : Amounts();
        for (const Money &delta : before && before->day == day ? before->outcome.gap : Amounts())
            change.add(-delta);
        const bool asExpected = before && isOneSided(before->outcome.verdict) && agrees(after.outcome.verdict) &&
                                wasCarriedOver(after.key, *closing);
        m_workspace.comparisons().addLine(closing->comparisonId,
                                          {asExpected ? Cause::CarryMatched : Cause::PostClose, std::nullopt, after.key,
                                           after.time, after.outcome.verdict, after.outcome.fields, std::nullopt,
                                           after.outcome.amount,
                                           change.size() == 1 ? std::optional(*change.begin()) : std::nullopt, now});
        // A match or a smaller difference after the close is a finding if the day's bill does not confirm it. The
        // checks across keys decide that, so one is queued.
        if (agrees(after.outcome.verdict) || (before && after.outcome.atRisk.minor < before->outcome.atRisk.minor))
            m_workspace.checks().add(after.lastRecord);
    };
    noteOn(after.day);
    if (before && before->day != after.day)
        noteOn(before->day);
}

void VerdictWriter::rejudge(const RuleBook &previous, Instant now, const ProgressReport &progress)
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
        const KeyView key = events.front().key;
        if (!affected.contains(key.channel))
            return;
        const std::vector<RecordNo> records = Replay::indexedRecords(tags);
        file({events, events, hashOfKey(key), records.back(), now, events.front().time,
              m_workspace.keys().idOf(key, records)},
             previous, now);
    };
    Replay::run(m_workspace, refile, {}, progress);
}

VerdictWriter::ExactPairs &VerdictWriter::pairsLike(const Event &event, Instant time)
{
    const auto fits = [&](const ExactPairs &pairs) {
        return pairs.account.channel == event.key.channel && pairs.account.currency == event.currency &&
               pairs.account.day == pairs.calendar->dayOf(time);
    };
    if (const auto found = std::ranges::find_if(m_pairs, fits); found != m_pairs.end())
        return *found;
    if (m_pairs.size() >= kMostOpenAccounts)
        finish();
    const ChannelConfig &channel = m_rules.channel(event.key.channel);
    const Calendar &calendar = m_rules.calendar(channel);
    const TotalsKey account{std::string(event.key.channel), calendar.dayOf(time), event.currency};
    const bool closed = std::ranges::binary_search(m_closings, DayKey{account.channel, account.day}, {}, &Closing::day);
    return m_pairs.emplace_back(ExactPairs{account, &calendar, &channel.compare, closed});
}

bool VerdictWriter::fileExactPair(const KeyChange &change)
{
    const Event &first = change.after.front();
    const Event &second = change.after.back();
    const Instant time = std::min(first.time, second.time);
    if (!change.before.empty() || change.after.size() != 2 || change.streamTime - time > kPromptMatch)
        return false;
    ExactPairs &pairs = pairsLike(first, time);
    if (pairs.closed || !isExactPair(change.after, *pairs.rules))
        return false;
    pairs.sums.count(change.after);
    if (m_checkPlanner != nullptr)
        m_checkPlanner->noticeMatch(first.key, change.hash, first.orderNo.empty() ? second.orderNo : first.orderNo,
                                    change.lastRecord);
    return true;
}

void VerdictWriter::finish()
{
    for (const ExactPairs &pairs : std::exchange(m_pairs, {}))
        m_workspace.totalsTable().pending().countPairs(pairs.account, pairs.sums);
}

Matcher::Filing VerdictWriter::file(const KeyChange &change, const RuleBook &rulesBefore, Instant now)
{
    const KeyView key = change.after.front().key;
    const ChannelConfig &channel = m_rules.channel(key.channel);
    const Judgement judgement = judge(change.after, channel.compare);
    KeyRow row = rowOf(key, judgement, m_rules.calendar(channel));
    Totals &books = m_workspace.totalsTable().pending();
    books.countMoney(change.after, row.day, judgement, +1);

    std::optional<KeyRow> before;
    std::optional<Judgement> earlier;
    if (!change.before.empty()) {
        const ChannelConfig &channelBefore = rulesBefore.channel(key.channel);
        const Calendar &calendarBefore = rulesBefore.calendar(channelBefore);
        if (change.rowId != 0)
            before = m_workspace.keys().find(key, {&change.rowId, 1});
        earlier = judgeAsStored(change.before, channelBefore.compare, before);
        books.countMoney(change.before, calendarBefore.dayOf(earlier->time), *earlier, -1);
        if (!before)
            before = rowOf(key, *earlier, calendarBefore);
    }
    if (m_checkPlanner != nullptr)
        m_checkPlanner->notice(key, earlier ? &*earlier : nullptr, judgement, change.lastRecord);

    stage(row, judgement, before, change);
    const bool factsChanged = earlier && !onlyFillsIn(*earlier, judgement);
    if (factsChanged)
        CaseDesk(m_workspace).follow(row, now);
    if (!m_closings.empty() && (!before || factsChanged || before->day != row.day))
        notePostClose(before, row, now);
    const bool settled = row.stage == Stage::Settled;
    return {settled, m_workspace.keys().replace(before, std::move(row))};
}

void flushTotals(Workspace &workspace, const Config &config, std::map<std::string, Activity, std::less<>> activity,
                 Instant now)
{
    const Totals &changes = workspace.totalsTable().pending();
    for (const auto &[key, tally] : changes.tallies)
        activity[key.account.channel].keys.count(key.verdict, key.stage, tally.keys);
    for (const auto &[channel, change] : activity)
        workspace.activity().add(now, channel, change);

    const std::set<TotalsKey> accounts = accountsWithExplained(changes);
    workspace.totalsTable().flush();
    reviewFeeDrift(workspace, config, accounts, now);
}

} // namespace fenhao
