#pragma once

#include "core/base/result.h"
#include "core/config/alertrules.h"
#include "core/config/casepolicy.h"
#include "core/config/mappings/mapping.h"
#include "core/model/verdict.h"

#include <map>

namespace fenhao {

/// The connectors that answer a recheck, by the configuration's word for each.
inline constexpr std::array<std::pair<std::string_view, Connector>, 4> kSourceTypes{{{"http", Connector::HttpQuery},
                                                                                     {"sql", Connector::SqlQuery},
                                                                                     {"wechat", Connector::Wechat},
                                                                                     {"alipay", Connector::Alipay}}};

/// A channel's own query says nothing of our books.
constexpr bool canAnswerFor(Connector connector, Side side)
{
    return side == Side::Channel || (connector != Connector::Wechat && connector != Connector::Alipay);
}

struct RecheckRules
{
    std::vector<Duration> delays{std::chrono::minutes(1), std::chrono::minutes(5), std::chrono::minutes(30)};
    int perSecond = 20;
    PerSide<std::optional<Connection>> sources;

    /// Those of `sides` that have a source.
    SideSet askable(SideSet sides) const;
    bool operator==(const RecheckRules &) const = default;
};

struct BillRules
{
    /// When the channel's day ends, after midnight on its clock.
    Duration cutOff{};
    /// How near the cut-off a one-sided item is carried over to the next bill.
    Duration carry = std::chrono::minutes(15);
    /// How long after the cut-off a bill is late.
    Duration due = std::chrono::hours(11);
    /// The channel sends nothing but its bill.
    bool only = false;
    /// The contract rate, in millionths.
    std::optional<std::int64_t> feeRate;
    /// A refund gives back its share of the fee.
    bool feeReturned = true;

    bool operator==(const BillRules &) const = default;
};

struct ChannelConfig
{
    Currency currency;
    std::string timeZone = "Asia/Shanghai";
    PerSide<FieldSet> required;
    CompareRules compare;
    Duration ttl = std::chrono::minutes(10);
    RecheckRules recheck;
    BillRules bill;
    /// The merchant numbers whose bills are this channel's. With none, they are learned from its first bill.
    std::vector<std::string> accounts;
    /// The last day for which a bill is expected, once the channel is no longer used.
    std::optional<Day> retired;

    bool operator==(const ChannelConfig &) const = default;
};

/// Whether a key could have another verdict or day under the one than under the other.
inline bool judgesOtherwise(const ChannelConfig &a, const ChannelConfig &b)
{
    return a.compare != b.compare || a.timeZone != b.timeZone || a.bill.cutOff != b.bill.cutOff;
}

/// A file is followed as it grows. A folder's files are imported as they land. The rest have a connection.
enum class FeedType : std::uint8_t { File, Folder, Kafka, Http, Sse, Webhook, Redis, Sql };
constexpr auto namesOf(FeedType)
{
    return names("file", "folder", "kafka", "http", "sse", "webhook", "redis", "sql");
}

constexpr std::optional<Connector> connectorOf(FeedType type)
{
    constexpr EnumArray<FeedType, std::optional<Connector>> kConnectors{
        {std::nullopt, std::nullopt, Connector::Kafka, Connector::HttpFile, Connector::EventStream, Connector::Webhook,
         Connector::RedisStream, Connector::SqlTable}};
    return kConnectors[type];
}

struct FeedConfig
{
    std::string name;
    QString path;
    /// For records that do not name their own.
    std::optional<Side> side;
    std::string channel;
    /// Replaces the channel's.
    std::optional<PerSide<FieldSet>> required;
    FeedType type = FeedType::File;
    std::string mapping{};
    /// In place of the path.
    std::optional<Connection> connection{};

    QString address() const { return connection ? connection->address() : path; }
    bool operator==(const FeedConfig &) const = default;
};

struct Config
{
    /// The merchant's name, as reports print it.
    QString company;
    std::map<std::string, ChannelConfig, std::less<>> channels;
    std::vector<FeedConfig> feeds;
    Mapping::Words<Mapping> mappings;
    std::size_t poolMemoryEntries = 200'000;
    std::optional<Connection> poolRedis;
    CasePolicy cases;
    AlertRules alerts;
    /// No setting: the workspace gives each stored configuration the edition that was current at the time.
    Edition edition = kCurrentEdition;

    /// The defaults, for a channel that is not listed.
    const ChannelConfig &channel(std::string_view name) const;
    /// The channel's or, with no name, the first channel's.
    const std::string &timeZone(std::string_view name = {}) const
    {
        return (name.empty() && !channels.empty() ? channels.begin()->second : channel(name)).timeZone;
    }
    /// The channel that lists this merchant number, or else empty.
    std::string_view channelOfAccount(std::string_view account) const;
    const FeedConfig *feed(std::string_view name) const;
    /// A saved mapping, or else a built-in one.
    const Mapping *mapping(std::string_view name) const;
    bool readsBinlog(std::string_view mappingName) const;
    bool operator==(const Config &) const = default;
};

/// Relative paths are taken from `folder`. An error names the key or the line, and the cause.
Result<Config> parseConfig(std::string_view json, const QString &folder);
Result<Config> readConfigFile(const QString &path);

/// Every setting, defaults included, in the form that parseConfig() reads.
std::string formatConfig(const Config &config);
std::string formatTolerance(Minor scaled);
/// With no decimals where it is whole.
std::string formatThreshold(std::int64_t hundredths);

/// Such as `0.60%` and `23:00`.
std::string formatFeeRate(std::int64_t millionths);
std::optional<std::int64_t> parseFeeRate(std::string_view text);
std::string formatCutOff(Duration afterMidnight);
std::optional<Duration> parseCutOff(std::string_view text);

} // namespace fenhao
