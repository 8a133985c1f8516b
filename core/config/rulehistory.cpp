#include "core/config/rulehistory.h"

#include "core/config/calendar.h"

namespace fenhao {

namespace {

void setPeriods(ChannelConfig &channel, std::vector<RulePeriod> periods)
{
    const RulePeriod &present = periods.back();
    channel.rulesSince = present.firstDay;
    channel.compare = present.compare;
    channel.timeZone = present.timeZone;
    channel.bill.cutOff = present.cutOff;
    periods.pop_back();
    channel.earlier = std::move(periods);
}

bool hasSameCalendar(const RulePeriod &a, const RulePeriod &b)
{
    return a.timeZone == b.timeZone && a.cutOff == b.cutOff;
}

/// A fee tolerance makes no difference to an exact match, but whether fees are compared at all shows in the tallies.
bool leavesPlainKeys(const CompareRules &before, const CompareRules &after)
{
    return after.timeTolerance >= before.timeTolerance && (before.ignoredFields - after.ignoredFields).empty() &&
           before.ignoredFields.contains(Field::Fee) == after.ignoredFields.contains(Field::Fee);
}

void addChange(const std::string &name, const ChannelConfig &before, const ChannelConfig &after, RuleChange &change)
{
    const std::vector<RulePeriod> olds = periodsOf(before);
    const std::vector<RulePeriod> news = periodsOf(after);
    auto old = olds.begin();
    auto next = news.begin();
    for (Instant from = Instant::min(); from != Instant::max();) {
        const Instant until = std::min(old->until, next->until);
        const bool datesAlike =
            hasSameCalendar(*old, *next) && (old->firstDay == next->firstDay || from == Instant::min() ||
                                             Calendar(before).dayOf(from) == Calendar(after).dayOf(from));
        if (!datesAlike || old->compare != next->compare) {
            change.channels.insert(name);
            change.from = std::min(change.from, from);
            change.until = std::max(change.until, until);
            change.reachesPlainKeys =
                change.reachesPlainKeys || !datesAlike || !leavesPlainKeys(old->compare, next->compare);
        }
        old += old->until == until ? 1 : 0;
        next += next->until == until ? 1 : 0;
        from = until;
    }
}

} // namespace

std::vector<RulePeriod> periodsOf(const ChannelConfig &channel)
{
    std::vector<RulePeriod> periods = channel.earlier;
    periods.push_back({channel.rulesSince, Instant::max(), channel.compare, channel.timeZone, channel.bill.cutOff});
    return periods;
}

RulePeriod rulesOn(const ChannelConfig &channel, Day day)
{
    std::vector<RulePeriod> periods = periodsOf(channel);
    while (periods.size() > 1 && periods.back().firstDay > day)
        periods.pop_back();
    return periods.back();
}

const CompareRules &compareRulesAt(const ChannelConfig &channel, Instant time)
{
    const auto period = std::ranges::upper_bound(channel.earlier, time, {}, &RulePeriod::until);
    return period == channel.earlier.end() ? channel.compare : period->compare;
}

Judgement judge(std::span<const Event> events, const ChannelConfig &channel, Edition edition)
{
    // A key's time does not depend on the rules, so a first judgement finds it.
    Judgement judgement = judge(events, channel.compare, edition);
    if (const CompareRules &own = compareRulesAt(channel, judgement.time); own != channel.compare)
        judgement = judge(events, own, edition);
    return judgement;
}

std::optional<PlainMatch> plainMatchOf(std::span<const Event> events, const ChannelConfig &channel)
{
    const std::optional<PlainMatch> match = plainMatchOf(events, channel.compare);
    if (!match || channel.earlier.empty() || match->time >= channel.earlier.back().until)
        return match;
    return plainMatchOf(events, compareRulesAt(channel, match->time));
}

void keepRulesBefore(Instant boundary, const ChannelConfig &before, ChannelConfig &channel)
{
    std::vector<RulePeriod> periods = periodsOf(before);
    periods.erase(std::next(std::ranges::lower_bound(periods, boundary, {}, &RulePeriod::until)), periods.end());
    periods.back().until = boundary;
    std::ranges::copy_if(periodsOf(channel), std::back_inserter(periods),
                         [boundary](const RulePeriod &own) { return own.until > boundary; });
    setPeriods(channel, std::move(periods));
}

void startRulesOn(std::optional<Day> day, const ChannelConfig &present, ChannelConfig &next)
{
    next.earlier.clear();
    next.rulesSince = day;
    if (!day)
        return;
    keepRulesBefore(Calendar(present).startOf(*day), present, next);
    // A change that is taken back leaves no period behind.
    if (const RulePeriod &last = next.earlier.back();
        last.compare == next.compare && hasSameCalendar(last, periodsOf(next).back())) {
        next.rulesSince = last.firstDay;
        next.earlier.pop_back();
    }
}

RuleChange ruleChangeBetween(const Config &before, const Config &after)
{
    RuleChange change;
    for (const Config *config : {&before, &after}) {
        for (const auto &[name, channel] : config->channels)
            addChange(name, before.channel(name), after.channel(name), change);
    }
    return change;
}

} // namespace fenhao
