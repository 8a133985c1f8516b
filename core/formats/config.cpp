#include "core/formats/config.h"

#include "core/formats/json.h"

#include <algorithm>

namespace fenhao {
namespace {

Json secondsToJson(Duration duration)
{
    return duration.count() % 1000 == 0 ? Json(duration.count() / 1000)
                                        : Json(std::chrono::duration<double>(duration).count());
}

Json toJson(const PerSide<FieldSet> &required)
{
    return {{"business", namesToJson(required[Side::Business])}, {"channel", namesToJson(required[Side::Channel])}};
}

Json toJson(const RecheckRules &rules)
{
    Json json{{"delays_s", Json::array()}, {"per_second", rules.perSecond}};
    for (const Duration delay : rules.delays)
        json["delays_s"].push_back(secondsToJson(delay));
    for (const Side side : rules.askable(kBothSides).values())
        json[std::string(nameOf(side))] = {{"type", "http"}, {"url", rules.sources[side]->url.toStdString()}};
    return json;
}

Json toJson(const ChannelConfig &channel)
{
    return {{"currency", channel.currency.code()},
            {"time_zone", channel.timeZone},
            {"required", toJson(channel.required)},
            {"ignore_fields", namesToJson(channel.compare.ignoredFields)},
            {"ttl_s", secondsToJson(channel.ttl)},
            {"time_tolerance_s", secondsToJson(channel.compare.timeTolerance)},
            {"fee_tolerance", formatTolerance(channel.compare.feeTolerance)},
            {"recheck", toJson(channel.recheck)}};
}

Json toJson(const FeedConfig &feed)
{
    Json json{{"name", feed.name}, {"type", "file"}, {"path", feed.path.toStdString()}};
    if (feed.side)
        json["side"] = nameOf(*feed.side);
    if (!feed.channel.empty())
        json["channel"] = feed.channel;
    if (feed.required)
        json["required"] = toJson(*feed.required);
    return json;
}

} // namespace

SideSet RecheckRules::askable(SideSet sides) const
{
    SideSet withSource;
    for (const Side side : allOf<Side>()) {
        if (sides.contains(side) && sources[side])
            withSource.insert(side);
    }
    return withSource;
}

const ChannelConfig &Config::channel(std::string_view name) const
{
    static const ChannelConfig defaults;
    const auto found = channels.find(name);
    return found == channels.end() ? defaults : found->second;
}

const FeedConfig *Config::feed(std::string_view name) const
{
    const auto found = std::find_if(feeds.begin(), feeds.end(), [&](const auto &feed) { return feed.name == name; });
    return found == feeds.end() ? nullptr : &*found;
}

std::string formatTolerance(Minor scaled)
{
    std::string text = formatDecimal(scaled, Currency::kMaxDecimals);
    for (int decimals = Currency::kMaxDecimals; decimals > 2 && text.ends_with('0'); --decimals)
        text.pop_back();
    return text;
}

std::string formatConfig(const Config &config)
{
    Json json{{"channels", Json::object()},
              {"feeds", Json::array()},
              {"pool", {{"memory_entries", config.poolMemoryEntries}}}};
    for (const auto &[name, channel] : config.channels)
        json["channels"][name] = toJson(channel);
    for (const FeedConfig &feed : config.feeds)
        json["feeds"].push_back(toJson(feed));
    return dump(json, 2);
}

} // namespace fenhao
