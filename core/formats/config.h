#pragma once

#include "core/formats/result.h"
#include "core/model/verdict.h"

#include <map>

namespace fenhao {

/// A recheck source that answers a GET. The URL may hold `{payment_no}`, `{refund_no}` and `{channel}`.
struct HttpSourceConfig
{
    QString url;

    bool operator==(const HttpSourceConfig &) const = default;
};

struct RecheckRules
{
    std::vector<Duration> delays{std::chrono::minutes(1), std::chrono::minutes(5), std::chrono::minutes(30)};
    int perSecond = 20;
    PerSide<std::optional<HttpSourceConfig>> sources;

    /// Those of `sides` that have a source.
    SideSet askable(SideSet sides) const;
    bool operator==(const RecheckRules &) const = default;
};

struct ChannelConfig
{
    Currency currency;
    std::string timeZone = "Asia/Shanghai";
    PerSide<FieldSet> required;
    CompareRules compare;
    Duration ttl = std::chrono::minutes(10);
    RecheckRules recheck;

    bool operator==(const ChannelConfig &) const = default;
};

struct FeedConfig
{
    std::string name;
    QString path;
    /// For records that do not name their own.
    std::optional<Side> side;
    std::string channel;
    /// Replaces the channel's.
    std::optional<PerSide<FieldSet>> required;

    bool operator==(const FeedConfig &) const = default;
};

struct Config
{
    std::map<std::string, ChannelConfig, std::less<>> channels;
    std::vector<FeedConfig> feeds;
    std::size_t poolMemoryEntries = 200'000;

    /// The defaults, for a channel that is not listed.
    const ChannelConfig &channel(std::string_view name) const;
    const FeedConfig *feed(std::string_view name) const;
    bool operator==(const Config &) const = default;
};

/// Relative paths are taken from `folder`. An error names the key or the line, and the cause.
Result<Config> parseConfig(std::string_view json, const QString &folder);
Result<Config> readConfigFile(const QString &path);

/// Every setting, defaults included, in the form that parseConfig() reads.
std::string formatConfig(const Config &config);
std::string formatTolerance(Minor scaled);

} // namespace fenhao
