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

Specs reachingOut(Specs specs, const Specs &more = {})
{
    specs.insert(specs.end(), more.begin(), more.end());
    specs.insert(specs.end(), {{Option::CaFile, File}, withDefault(Option::Timeout, Seconds, "10")});
    return specs;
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
    const Specs keys{{Option::PrivateKey, Secret, kNeeded}, {Option::PublicKeyFile, File, kNeeded}};
    return {
        {Connector::Kafka, reachingOut({{Option::Brokers, Text, kNeeded},
                                        {Option::Topic, Text, kNeeded},
                                        start,
                                        choice(Option::Security, {"plaintext", "ssl", "sasl_plaintext", "sasl_ssl"}),
                                        choice(Option::Mechanism, {"plain", "scram-sha-256", "scram-sha-512"}),
                                        {Option::User},
                                        {Option::Password, Secret},
                                        {Option::Client, Pairs}})},
        {Connector::HttpFile, reachingOut(http, {interval})},
        {Connector::EventStream, reachingOut(http)},
        {Connector::Webhook,
         {{Option::Listen, ListenAddress, kNeeded},
          {Option::Token, Secret, kNeeded},
          count(Option::MaxBytes, "1048576", 4LL * 1024 * 1024),
          count(Option::PerSecond, "1000", 1'000'000),
          {Option::CertificateFile, File},
          {Option::PrivateKey, Secret}}},
        {Connector::RedisStream, reachingOut(redis, {{Option::Stream, Text, kNeeded}, {Option::Field}, start})},
        {Connector::SqlTable, reachingOut(database, {{Option::Table, Text, kNeeded},
                                                     {Option::Cursor, Text, kNeeded},
                                                     count(Option::Overlap, {}, 1'000'000'000'000'000),
                                                     interval})},
        {Connector::HttpQuery,
         reachingOut({{Option::Url, UrlTemplate, kNeeded}, {Option::Headers, Pairs}, {Option::Profile, MappingName}})},
        {Connector::SqlQuery,
         reachingOut(database,
                     {{Option::Query, Sql, kNeeded}, {Option::RefundQuery, Sql}, {Option::Profile, MappingName}})},
        {Connector::Wechat, reachingOut({{Option::MerchantId, Text, kNeeded},
                                         {Option::SerialNo, Text, kNeeded},
                                         keys.front(),
                                         keys.back(),
                                         {Option::PublicKeyId},
                                         withDefault(Option::Url, HttpUrl, "https://api.mch.weixin.qq.com")})},
        {Connector::Alipay, reachingOut({{Option::AppId, Text, kNeeded},
                                         keys.front(),
                                         keys.back(),
                                         {Option::AppCertSn},
                                         {Option::RootCertSn},
                                         withDefault(Option::Url, HttpUrl, "https://openapi.alipay.com/gateway.do")})},
        // The pool's timeout is short because matching waits for its replies.
        {Connector::RedisPool,
         {redis.front(), redis.back(), {Option::CaFile, File}, withDefault(Option::Timeout, Seconds, "0.5")}},
        {Connector::AlertHook, reachingOut({choice(Option::Format, {"json", "wecom", "dingtalk", "slack"}),
                                            {Option::Url, HookUrl, kNeeded},
                                            {Option::SigningSecret, Secret},
                                            {Option::Headers, Pairs}})}};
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
    if (connector == Connector::Kafka)
        return path(text(Option::Brokers), Option::Topic);
    if (connector == Connector::Webhook)
        return text(Option::Listen);
    if (connector == Connector::RedisStream)
        return path(withoutCredentials(text(Option::Url)), Option::Stream);
    if (connector != Connector::SqlTable && connector != Connector::SqlQuery)
        return withoutCredentials(text(Option::Url));
    const QString database =
        text(Option::Driver) == u"sqlite"
            ? text(Option::Database)
            : path(text(Option::Driver) + QLatin1String("://") + text(Option::Host), Option::Database);
    return connector == Connector::SqlTable ? path(database, Option::Table) : database;
}

QString withoutCredentials(const QString &url)
{
    return QUrl(url).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::DecodeReserved);
}

} // namespace fenhao
