#include "core/engine/verdictwriter.h"

#include "core/base/assertion.h"
#include "core/cases/casedesk.h"
#include "core/cases/feedrift.h"
#include "core/engine/crosskeycheckplanner.h"
#include "core/matching/staging.h"
#include "core/store/workspace.h"

namespace fenhao {

namespace {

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

const std::vector<Closing> &VerdictWriter::readClosedDays()
{
    m_closings = m_workspace.comparisons().closings();
    assertThat(std::ranges::is_sorted(m_closings, {}, &Closing::day),
               "the closed days are in order, for a binary search");
    m_carriedOver.clear();
    return m_closings;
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

void VerdictWriter::notePostClose(Day day, const std::optional<KeyRow> &before, const KeyRow &after, Instant now)
{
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
}

Matcher::Filing VerdictWriter::file(const KeyChange &change, const RuleBook &rulesBefore, Instant now)
{
    const KeyView key = change.after.front().key;
    const ChannelConfig &channel = m_rules.channel(key.channel);
    const Judgement judgement = judge(change.after, channel);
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
        earlier = judgeAsStored(change.before, channelBefore, before);
        books.countMoney(change.before, calendarBefore.dayOf(earlier->time), *earlier, -1);
        if (!before)
            before = rowOf(key, *earlier, calendarBefore);
    }
    if (m_checkPlanner != nullptr)
        m_checkPlanner->notice(key, earlier ? &*earlier : nullptr, judgement, change.lastRecord);

    // A correction that closes an old payment settles by itself, and so would never be looked for as a case is.
    if (!earlier &&
        std::ranges::all_of(change.after, [](const Event &own) { return own.status == Status::Closed && own.version; }))
        m_workspace.retirements().suspectSplit(change.hash);

    stage(row, judgement, before, change);
    const bool factsChanged = earlier && !onlyFillsIn(*earlier, judgement);
    if (factsChanged)
        CaseDesk(m_workspace).follow(row, now);
    if (!m_closings.empty() && (!before || factsChanged || before->day != row.day)) {
        notePostClose(row.day, before, row, now);
        if (before && before->day != row.day)
            notePostClose(before->day, before, row, now);
    }
    const bool settled = row.stage == Stage::Settled;
    // A key that is only judged again stays unlisted, or a change of rules in a flood would make millions of rows.
    if (before && change.after.size() == 1 && m_workspace.unlisted().contains(before->id)) {
        books.countKey(*before, -1);
        books.countKey(row, +1);
        return {settled, before->id};
    }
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
