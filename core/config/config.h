#pragma once

#include "core/base/result.h"
#include "core/config/alertrules.h"
#include "core/config/casepolicy.h"
#include "core/config/funds.h"
#include "core/config/mappings/mapping.h"
#include "core/config/upkeep.h"
#include "core/model/verdict.h"

#include <map>

namespace fenhao {

/// These are the connectors that answer a recheck, that verify a feed's callbacks, that fetch a side's files, and that
/// take the outbox.
inline constexpr std::array<ConnectorType, 4> kSourceTypes{{{"http", Connector::HttpQuery},
                                                            {"sql", Connector::SqlQuery},
                                                            {"wechat", Connector::Wechat},
                                                            {"alipay", Connector::Alipay}}};
inline constexpr std::array<ConnectorType, 4> kCallbackTypes{{{"wechat", Connector::WechatCallbacks},
                                                              {"alipay", Connector::AlipayCallbacks},
                                                              {"stripe", Connector::StripeCallbacks},
                                                              {"adyen", Connector::AdyenCallbacks}}};
std::span<const ConnectorType> fetchTypesOf(Side side);
inline constexpr std::array<ConnectorType, 2> kOutboxTypes{
    {{"webhook", Connector::OutboxHook}, {"kafka", Connector::OutboxKafka}}};

/// WeChat's and Alipay's query APIs can answer only for the channel's side.
constexpr bool canAnswerFor(Connector connector, Side side)
{
    return side == Side::Channel || (connector != Connector::Wechat && connector != Connector::Alipay);
}

struct RecheckRules
{
    std::vector<Duration> delays{std::chrono::minutes(1), std::chrono::minutes(5), std::chrono::minutes(30)};
    int perSecond = 20;
    PerSide<std::optional<Connection>> sources;

    /// Returns the members of `sides` that have a recheck source.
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

/// The settings that decide the verdicts and days of a channel's keys, for one stretch of their times.
struct RulePeriod
{
    /// The first period has none. A key is never dated before it, even if a new zone or cut-off says so.
    std::optional<Day> firstDay;
    Instant until = Instant::max();
    CompareRules compare{};
    std::string timeZone{};
    Duration cutOff{};

    bool operator==(const RulePeriod &) const = default;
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
    /// All refunds of one payment are compared as one sum, for books that do not number their refunds.
    bool refundsBySum = false;
    /// A change of rules leaves the days before `rulesSince` as they were, under these periods, oldest first.
    std::vector<RulePeriod> earlier;
    std::optional<Day> rulesSince;
    /// These are where our exports and the channel's bills are fetched from.
    PerSide<std::optional<Connection>> fetch;
    /// A day is compared as soon as its files are in. That is the default where any of them is fetched.
    bool comparesItself = false;
    /// A channel's statements are tied with the usual rules if it has none.
    std::optional<FundRules> funds;

    bool fetches() const { return fetch[Side::Business] || fetch[Side::Channel]; }
    bool operator==(const ChannelConfig &) const = default;
};

/// Returns whether a new key could get a different verdict or day under `a` than under `b`.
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
    /// `side` and `channel` apply to records that do not name their own.
    std::optional<Side> side;
    std::string channel;
    /// If set, these required fields replace the channel's.
    std::optional<PerSide<FieldSet>> required;
    FeedType type = FeedType::File;
    std::string mapping{};
    /// A feed that is not a file or a folder has a connection instead of a path.
    std::optional<Connection> connection{};
    /// If this is set, the records are a channel's own signed callbacks.
    std::optional<Connection> callbacks{};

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
    BankTables bankTables;
    std::size_t poolMemoryEntries = 200'000;
    static constexpr std::int64_t kUsualListedKeys = 50'000;
    /// Once more of a channel's keys wait than this, those with one record get no row for the time being.
    std::int64_t poolListedKeys = kUsualListedKeys;
    std::optional<Connection> poolRedis;
    Upkeep upkeep;
    /// Other systems are told here of cases and decisions.
    std::optional<Connection> outbox;
    CasePolicy cases;
    AlertRules alerts;
    /// The edition is not a user's setting: the workspace gives each stored configuration the edition that was current
    /// when it was stored.
    Edition edition = kCurrentEdition;

    /// Returns the default settings if the channel is not listed.
    const ChannelConfig &channel(std::string_view name) const;
    /// Returns the named channel's time zone or, with no name, the first channel's.
    const std::string &timeZone(std::string_view name = {}) const
    {
        return (name.empty() && !channels.empty() ? channels.begin()->second : channel(name)).timeZone;
    }
    /// The channel that lists this merchant number, or else empty.
    std::string_view channelOfAccount(std::string_view account) const;
    const FeedConfig *feed(std::string_view name) const;
    /// Whether records arrive as they happen, and not only in files that are imported.
    bool hasStreams() const;
    /// Returns the saved mapping of that name, or else the built-in one, or else null.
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
/// Writes no decimals if the threshold is a whole number.
std::string formatThreshold(std::int64_t hundredths);

/// A fee rate is written as `0.60%`, and a cut-off as `23:00`.
std::string formatFeeRate(std::int64_t millionths);
std::optional<std::int64_t> parseFeeRate(std::string_view text);
std::string formatCutOff(Duration afterMidnight);
std::optional<Duration> parseCutOff(std::string_view text);

} // namespace fenhao
