#pragma once

#include "core/config/config.h"
#include "core/model/plainmatch.h"

#include <set>

namespace fenhao {

/// Returns the channel's earlier periods and then its present one.
std::vector<RulePeriod> periodsOf(const ChannelConfig &channel);
RulePeriod rulesOn(const ChannelConfig &channel, Day day);
const CompareRules &compareRulesAt(const ChannelConfig &channel, Instant time);

/// These two judge a key by the rules of its own time.
Judgement judge(std::span<const Event> events, const ChannelConfig &channel, Edition edition = kCurrentEdition);
std::optional<PlainMatch> plainMatchOf(std::span<const Event> events, const ChannelConfig &channel);

/// Makes the keys from before `boundary` follow `before`, and leaves `channel` its own rules for the rest.
void keepRulesBefore(Instant boundary, const ChannelConfig &before, ChannelConfig &channel);

/// Gives `next` the history of `present`, so that its own rules apply from `day` on. With no day, they apply to all.
void startRulesOn(std::optional<Day> day, const ChannelConfig &present, ChannelConfig &next);

/// Which keys may be judged or dated otherwise after a change of configuration.
struct RuleChange
{
    std::set<std::string, std::less<>> channels;
    Instant from = Instant::max();
    Instant until = Instant::min();
    /// Without this, the change leaves exact matches and lone keys as they are, so only keys with a row are affected.
    bool reachesPlainKeys = false;
};
RuleChange ruleChangeBetween(const Config &before, const Config &after);

} // namespace fenhao
