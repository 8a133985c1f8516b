#include "core/config/config.h"

#include "core/base/timetext.h"
#include "core/config/connections/connectionsettings.h"
#include "core/config/fundsettings.h"
#include "core/config/mappings/mappingsettings.h"
#include "core/config/policysettings.h"
#include "core/config/rulehistory.h"
#include "core/config/upkeepsettings.h"

#include <QTime>

#include <algorithm>

namespace fenhao {
namespace {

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
        json[std::string(nameOf(side))] = typedConnectionToJson(*rules.sources[side], kSourceTypes);
    return json;
}

Json toJson(const AlertRules &rules)
{
    Json json;
    for (const Threshold threshold : allOf<Threshold>())
        json[std::string(nameOf(threshold))] = formatThreshold(rules.thresholds[threshold]);
    json["webhooks"] = Json::array();
    for (const Connection &webhook : rules.webhooks)
        json["webhooks"].push_back(connectionToJson(webhook));
    return json;
}

Json toJson(const BillRules &rules)
{
    return {{"cut_off", formatCutOff(rules.cutOff)},
            {"carry_s", secondsToJson(rules.carry)},
            {"due_s", secondsToJson(rules.due)},
            {"only", rules.only},
            {"fee_rate", rules.feeRate ? Json(formatFeeRate(*rules.feeRate)) : Json()},
            {"fee_returned", rules.feeReturned}};
}

Json earlierRulesToJson(const ChannelConfig &channel)
{
    const std::vector<RulePeriod> periods = periodsOf(channel);
    Json list = Json::array();
    for (std::size_t i = 0; i < channel.earlier.size(); ++i) {
        const RulePeriod &period = periods[i];
        list.push_back({{"before", formatDay(periods[i + 1].firstDay.value())},
                        {"time_zone", period.timeZone},
                        {"ignore_fields", namesToJson(period.compare.ignoredFields)},
                        {"time_tolerance_s", secondsToJson(period.compare.timeTolerance)},
                        {"fee_tolerance", formatTolerance(period.compare.feeTolerance)},
                        {"bill", {{"cut_off", formatCutOff(period.cutOff)}}}});
    }
    return list;
}

Json toJson(const ChannelConfig &channel)
{
    Json json{{"currency", channel.currency.code()},
              {"time_zone", channel.timeZone},
              {"required", toJson(channel.required)},
              {"ignore_fields", namesToJson(channel.compare.ignoredFields)},
              {"ttl_s", secondsToJson(channel.ttl)},
              {"time_tolerance_s", secondsToJson(channel.compare.timeTolerance)},
              {"fee_tolerance", formatTolerance(channel.compare.feeTolerance)},
              {"recheck", toJson(channel.recheck)},
              {"bill", toJson(channel.bill)}};
    // A comparison hashes this JSON among its inputs, so unused settings are omitted to keep stored hashes valid.
    if (!channel.accounts.empty())
        json["accounts"] = channel.accounts;
    if (channel.retired)
        json["retired"] = formatDay(*channel.retired);
    if (channel.refundsBySum)
        json["refunds_by_sum"] = true;
    if (!channel.earlier.empty())
        json["earlier_rules"] = earlierRulesToJson(channel);
    for (const Side side : allOf<Side>()) {
        if (const std::optional<Connection> &source = channel.fetch[side])
            json["fetch"][std::string(nameOf(side))] = typedConnectionToJson(*source, fetchTypesOf(side));
    }
    if (channel.comparesItself != channel.fetches())
        json["auto_compare"] = channel.comparesItself;
    if (channel.funds)
        json["funds"] = fundRulesToJson(*channel.funds);
    return json;
}

Json toJson(const FeedConfig &feed)
{
    Json json{{"name", feed.name}, {"type", nameOf(feed.type)}};
    json.update(feed.connection ? connectionToJson(*feed.connection) : Json{{"path", feed.path.toStdString()}});
    if (feed.side)
        json["side"] = nameOf(*feed.side);
    if (!feed.channel.empty())
        json["channel"] = feed.channel;
    if (!feed.mapping.empty())
        json["profile"] = feed.mapping;
    if (feed.required)
        json["required"] = toJson(*feed.required);
    if (feed.callbacks)
        json["callbacks"] = typedConnectionToJson(*feed.callbacks, kCallbackTypes);
    return json;
}

} // namespace

std::span<const ConnectorType> fetchTypesOf(Side side)
{
    static constexpr std::array<ConnectorType, 2> kExports{
        {{"sql", Connector::SqlExport}, {"sftp", Connector::SftpFolder}}};
    static constexpr std::array<ConnectorType, 3> kBills{
        {{"wechat", Connector::WechatBills}, {"alipay", Connector::AlipayBills}, {"sftp", Connector::SftpFolder}}};
    if (side == Side::Business)
        return kExports;
    return kBills;
}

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

std::string_view Config::channelOfAccount(std::string_view account) const
{
    for (const auto &[name, own] : channels) {
        if (std::ranges::count(own.accounts, account) > 0)
            return name;
    }
    return {};
}

const FeedConfig *Config::feed(std::string_view name) const
{
    const auto found = std::find_if(feeds.begin(), feeds.end(), [&](const auto &feed) { return feed.name == name; });
    return found == feeds.end() ? nullptr : &*found;
}

const Mapping *Config::mapping(std::string_view name) const
{
    for (const Mapping::Words<Mapping> *known : {&mappings, &Mapping::builtIn()}) {
        if (const auto found = known->find(name); found != known->end())
            return &found->second;
    }
    return nullptr;
}

bool Config::hasStreams() const
{
    return std::ranges::any_of(feeds, [](const FeedConfig &own) { return own.type != FeedType::Folder; });
}

bool Config::readsBinlog(std::string_view mappingName) const
{
    const Mapping *own = mapping(mappingName);
    return own != nullptr && own->binlog;
}

std::string formatFeeRate(std::int64_t millionths)
{
    return formatTolerance(millionths) + '%';
}

std::optional<std::int64_t> parseFeeRate(std::string_view text)
{
    const bool percent = text.ends_with('%');
    const auto rate = parseDecimal(trimmed(text.substr(0, text.size() - (percent ? 1 : 0))), percent ? 4 : 6);
    // A bare 0.6 is far likelier a percentage that lacks its sign than a rate of 60 %.
    if (!rate || *rate < 0 || *rate >= (percent ? 1'000'000 : 100'000))
        return std::nullopt;
    return static_cast<std::int64_t>(*rate);
}

std::string formatCutOff(Duration afterMidnight)
{
    return QTime::fromMSecsSinceStartOfDay(static_cast<int>(afterMidnight.count())).toString(u"HH:mm").toStdString();
}

std::optional<Duration> parseCutOff(std::string_view text)
{
    const QString written = toQString(trimmed(text));
    const QTime time =
        written == u"24:00" ? QTime(0, 0) : QTime::fromString(written, written.contains(u':') ? u"H:mm" : u"H");
    return time.isValid() ? std::optional(Duration(time.msecsSinceStartOfDay())) : std::nullopt;
}

std::string formatTolerance(Minor scaled)
{
    std::string text = formatDecimal(scaled, Currency::kMaxDecimals);
    for (int decimals = Currency::kMaxDecimals; decimals > 2 && text.ends_with('0'); --decimals)
        text.pop_back();
    return text;
}

std::string formatThreshold(std::int64_t hundredths)
{
    return hundredths % AlertRules::kOne == 0 ? std::to_string(hundredths / AlertRules::kOne)
                                              : formatDecimal(hundredths, AlertRules::kDecimals);
}

std::string formatConfig(const Config &config)
{
    Json json{{"channels", Json::object()},
              {"feeds", Json::array()},
              {"pool", {{"memory_entries", config.poolMemoryEntries}}},
              {"cases", policyToJson(config.cases)},
              {"alerts", toJson(config.alerts)}};
    if (!config.company.isEmpty())
        json["company"] = config.company.toStdString();
    if (config.poolListedKeys != Config::kUsualListedKeys)
        json["pool"]["listed_keys"] = config.poolListedKeys;
    writeUpkeep(config.upkeep, json);
    if (config.outbox)
        json["outbox"] = typedConnectionToJson(*config.outbox, kOutboxTypes);
    if (config.poolRedis)
        json["pool"]["redis"] = connectionToJson(*config.poolRedis);
    for (const auto &[name, channel] : config.channels)
        json["channels"][name] = toJson(channel);
    for (const FeedConfig &feed : config.feeds)
        json["feeds"].push_back(toJson(feed));
    for (const auto &[name, mapping] : config.mappings)
        json["profiles"][name] = mappingToJson(mapping);
    if (!config.bankTables.empty())
        json["bank_tables"] = bankTablesToJson(config.bankTables);
    return dump(json, 2);
}

} // namespace fenhao
