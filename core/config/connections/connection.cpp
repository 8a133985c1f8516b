#include "core/config/connections/connection.h"

#include "core/base/result.h"
#include "core/model/money.h"

#include <QUrl>

#include <algorithm>

namespace fenhao {
namespace {

using Specs = std::vector<OptionSpec>;
using enum OptionSpec::Kind;

constexpr bool kNeeded = true;

OptionSpec withDefault(Option option, OptionSpec::Kind kind, std::string_view fallback)
{
    return {option, kind, false, fallback};
}

/// The first choice is the default.
OptionSpec choice(Option option, std::vector<std::string_view> choices, bool needed = false)
{
    const std::string_view first = choices.front();
    return {option, Choice, needed, first, std::move(choices)};
}

OptionSpec count(Option option, std::string_view fallback, std::int64_t most)
{
    return {option, Count, false, fallback, {}, most};
}

Specs joined(Specs specs, const Specs &more)
{
    specs.insert(specs.end(), more.begin(), more.end());
    return specs;
}

Specs reachingOut(const Specs &specs, const Specs &more = {}, std::string_view timeout = "10")
{
    return joined(joined(specs, more), {{Option::CaFile, File}, withDefault(Option::Timeout, Seconds, timeout)});
}

/// Returns when a day's file is first asked for, and how often after that.
Specs daily(std::string_view afterMinutes, std::string_view intervalSeconds)
{
    constexpr std::int64_t kWeekMinutes = 7LL * 24 * 60;
    return {count(Option::After, afterMinutes, kWeekMinutes), withDefault(Option::Interval, Seconds, intervalSeconds)};
}

std::map<Connector, Specs> everySpec()
{
    const OptionSpec start = choice(Option::Start, {"earliest", "latest"});
    const OptionSpec interval = withDefault(Option::Interval, Seconds, "1");
    const Specs http{{Option::Url, HttpUrl, kNeeded}, {Option::Headers, Pairs}};
    const Specs redis{{Option::Url, RedisUrl, kNeeded}, {Option::Password, Secret}};
    const Specs database{choice(Option::Driver, {"mysql", "postgresql", "sqlite"}, kNeeded),
                         withDefault(Option::Host, Text, "localhost"),
                         count(Option::Port, {}, 65'535),
                         {Option::Database, Text, kNeeded},
                         {Option::User},
                         {Option::Password, Secret},
                         choice(Option::Tls, {"auto", "on", "off"})};
    const OptionSpec ourKey{Option::PrivateKey, Secret, kNeeded};
    const OptionSpec theirKey{Option::PublicKeyFile, File, kNeeded};
    const Specs wechat{{Option::MerchantId, Text, kNeeded},
                       {Option::SerialNo, Text, kNeeded},
                       ourKey,
                       theirKey,
                       {Option::PublicKeyId},
                       withDefault(Option::Url, HttpUrl, "https://api.mch.weixin.qq.com")};
    const Specs alipay{{Option::AppId, Text, kNeeded},
                       ourKey,
                       theirKey,
                       {Option::AppCertSn},
                       {Option::RootCertSn},
                       withDefault(Option::Url, HttpUrl, "https://openapi.alipay.com/gateway.do")};
    const Specs topic{{Option::Brokers, Text, kNeeded}, {Option::Topic, Text, kNeeded}};
    const Specs kafkaLogin{choice(Option::Security, {"plaintext", "ssl", "sasl_plaintext", "sasl_ssl"}),
                           choice(Option::Mechanism, {"plain", "scram-sha-256", "scram-sha-512"}),
                           {Option::User},
                           {Option::Password, Secret},
                           {Option::Client, Pairs}};
    const OptionSpec signingSecret{Option::SigningSecret, Secret, kNeeded};
    const OptionSpec mapping{Option::Profile, MappingName};
    return {
        {Connector::Kafka, reachingOut(joined(topic, {start}), kafkaLogin)},
        {Connector::HttpFile, reachingOut(http, {interval})},
        {Connector::EventStream, reachingOut(http)},
        {Connector::Webhook,
         {{Option::Listen, ListenAddress, kNeeded},
          {Option::Token, Secret},
          count(Option::MaxBytes, "1048576", 4LL * 1024 * 1024),
          count(Option::PerSecond, "1000", 1'000'000),
          {Option::CertificateFile, File},
          {Option::PrivateKey, Secret}}},
        {Connector::RedisStream, reachingOut(redis, {{Option::Stream, Text, kNeeded}, {Option::Field}, start})},
        {Connector::SqlTable, reachingOut(database, {{Option::Table, Text, kNeeded},
                                                     {Option::Cursor, Text, kNeeded},
                                                     count(Option::Overlap, {}, 1'000'000'000'000'000),
                                                     interval})},
        {Connector::HttpQuery, reachingOut({{Option::Url, UrlTemplate, kNeeded}, {Option::Headers, Pairs}, mapping})},
        {Connector::SqlQuery,
         reachingOut(database, {{Option::Query, Sql, kNeeded}, {Option::RefundQuery, Sql}, mapping})},
        {Connector::Wechat, reachingOut(wechat)},
        {Connector::Alipay, reachingOut(alipay)},
        // The pool's timeout is short because matching waits for its replies.
        {Connector::RedisPool,
         {redis.front(), redis.back(), {Option::CaFile, File}, withDefault(Option::Timeout, Seconds, "0.5")}},
        {Connector::AlertHook, reachingOut({choice(Option::Format, {"json", "wecom", "dingtalk", "slack"}),
                                            {Option::Url, HookUrl, kNeeded},
                                            {Option::SigningSecret, Secret},
                                            {Option::Headers, Pairs}})},
        {Connector::WechatCallbacks, {theirKey, {Option::ApiV3Key, Secret, kNeeded}}},
        {Connector::AlipayCallbacks, {{Option::AppId, Text, kNeeded}, {Option::SellerId}, theirKey}},
        {Connector::StripeCallbacks, {signingSecret}},
        {Connector::AdyenCallbacks,
         {{Option::HmacKey, Secret, kNeeded},
          {Option::MerchantAccount},
          choice(Option::Capture, {"automatic", "manual"})}},
        {Connector::WechatBills, reachingOut(wechat, daily("600", "1800"), "30")},
        {Connector::AlipayBills, reachingOut(alipay, daily("600", "1800"), "30")},
        {Connector::SftpFolder,
         {{Option::Url, SftpUrl, kNeeded},
          {Option::HostKey, Text, kNeeded},
          {Option::User, Text, kNeeded},
          {Option::Password, Secret},
          {Option::KeyFile, File},
          withDefault(Option::Pattern, Text, "*"),
          mapping,
          withDefault(Option::Interval, Seconds, "300"),
          withDefault(Option::Timeout, Seconds, "30")}},
        {Connector::SqlExport,
         reachingOut(joined(database,
                            {{Option::Query, Sql, kNeeded}, choice(Option::Times, {"local", "utc", "unix"}), mapping}),
                     daily("60", "600"), "120")},
        {Connector::OutboxHook, reachingOut({http.front(), signingSecret, http.back()})},
        {Connector::OutboxKafka, reachingOut(topic, kafkaLogin)}};
}

} // namespace

std::span<const OptionSpec> optionsOf(Connector connector)
{
    static const std::map<Connector, Specs> specs = everySpec();
    return specs.at(connector);
}

QString Connection::text(Option option) const
{
    if (const auto set = values.find(option); set != values.end())
        return set->second;
    const std::span<const OptionSpec> specs = optionsOf(connector);
    const auto spec = std::ranges::find(specs, option, &OptionSpec::option);
    return spec == specs.end() ? QString() : toQString(spec->fallback);
}

Duration Connection::seconds(Option option) const
{
    return Duration(static_cast<std::int64_t>(parseDecimal(text(option).toStdString(), 3).value_or(0)));
}

QString Connection::address() const
{
    const auto path = [this](const QString &first, Option last) { return first + u'/' + text(last); };
    const auto database = [&] {
        return text(Option::Driver) == u"sqlite"
                   ? text(Option::Database)
                   : path(text(Option::Driver) + QLatin1String("://") + text(Option::Host), Option::Database);
    };
    switch (connector) {
    case Connector::Kafka:
    case Connector::OutboxKafka: return path(text(Option::Brokers), Option::Topic);
    case Connector::Webhook: return text(Option::Listen);
    case Connector::RedisStream: return path(withoutCredentials(text(Option::Url)), Option::Stream);
    case Connector::SqlTable: return path(database(), Option::Table);
    case Connector::SqlQuery:
    case Connector::SqlExport: return database();
    // Callbacks have no address, and are known by their key's place or their app.
    case Connector::WechatCallbacks:
    case Connector::AlipayCallbacks:
    case Connector::StripeCallbacks:
    case Connector::AdyenCallbacks: return text(optionsOf(connector).front().option);
    default: return withoutCredentials(text(Option::Url));
    }
}

QString withoutCredentials(const QString &url)
{
    return QUrl(url).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::DecodeReserved);
}

} // namespace fenhao
