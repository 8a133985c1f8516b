#pragma once

#include "core/base/instant.h"
#include "core/base/names.h"

#include <QString>

#include <map>
#include <span>

namespace fenhao {

/// Each way of reaching another system. A new one goes at the end, as its number is part of what people have consented
/// to.
enum class Connector : std::uint8_t {
    Kafka,
    HttpFile,
    EventStream,
    Webhook,
    RedisStream,
    SqlTable,
    HttpQuery,
    SqlQuery,
    Wechat,
    Alipay,
    RedisPool,
    AlertHook,
    WechatCallbacks,
    AlipayCallbacks,
    StripeCallbacks,
    AdyenCallbacks,
    WechatBills,
    AlipayBills,
    SftpFolder,
    SqlExport,
    OutboxHook,
    OutboxKafka
};

/// A connector, and the word that the configuration has for it under `type`.
using ConnectorType = std::pair<std::string_view, Connector>;

enum class Option : std::uint8_t {
    Url,
    Headers,
    CaFile,
    Timeout,
    Interval,
    User,
    Password,
    Start,
    Brokers,
    Topic,
    Security,
    Mechanism,
    Client,
    Listen,
    Token,
    MaxBytes,
    PerSecond,
    CertificateFile,
    Stream,
    Field,
    Driver,
    Host,
    Port,
    Database,
    Tls,
    Table,
    Cursor,
    Overlap,
    Query,
    RefundQuery,
    Profile,
    MerchantId,
    SerialNo,
    PrivateKey,
    PublicKeyFile,
    PublicKeyId,
    AppId,
    AppCertSn,
    RootCertSn,
    Format,
    SigningSecret,
    ApiV3Key,
    SellerId,
    HmacKey,
    MerchantAccount,
    Capture,
    After,
    HostKey,
    KeyFile,
    Pattern,
    Times
};
constexpr auto namesOf(Option)
{
    return names("url", "headers", "ca_file", "timeout_s", "interval_s", "user", "password", "start", "brokers",
                 "topic", "security", "mechanism", "client", "listen", "token", "max_bytes", "per_second",
                 "certificate_file", "stream", "field", "driver", "host", "port", "database", "tls", "table", "cursor",
                 "overlap", "query", "refund_query", "profile", "merchant_id", "serial_no", "private_key",
                 "public_key_file", "public_key_id", "app_id", "app_cert_sn", "root_cert_sn", "format",
                 "signing_secret", "api_v3_key", "seller_id", "hmac_key", "merchant_account", "capture", "after_min",
                 "host_key", "key_file", "pattern", "times");
}

/// One setting of a connector. The configuration's reader and the window's forms are both made from these.
struct OptionSpec
{
    enum class Kind : std::uint8_t {
        Text,
        Choice,
        Count,
        Seconds,
        File,
        Sql,
        HttpUrl,
        UrlTemplate,
        RedisUrl,
        SftpUrl,
        /// The value is a URL, or the name of a secret that holds one.
        HookUrl,
        ListenAddress,
        /// The value says where a secret is kept, and is never the secret itself.
        Secret,
        /// The value is a list of names and values. A connector has at most one such setting.
        Pairs,
        MappingName
    };

    Option option;
    Kind kind = Kind::Text;
    bool needed = false;
    std::string_view fallback{};
    std::vector<std::string_view> choices{};
    /// The largest value that a Kind::Count option accepts.
    std::int64_t most = 0;
};

std::span<const OptionSpec> optionsOf(Connector connector);

/// How to reach another system.
struct Connection
{
    Connector connector = Connector::HttpQuery;
    /// Only the options that were set are present.
    std::map<Option, QString> values{};
    std::map<QString, QString> pairs{};

    static Connection httpQuery(const QString &url) { return {Connector::HttpQuery, {{Option::Url, url}}}; }

    bool has(Option option) const { return values.contains(option); }
    /// text(), count() and seconds() return the default of an option that is not set.
    QString text(Option option) const;
    std::int64_t count(Option option) const { return text(option).toLongLong(); }
    Duration seconds(Option option) const;

    /// Returns the address to show to people. It never has a secret in it.
    QString address() const;
    bool operator==(const Connection &) const = default;
};

/// Returns the URL without its user information and its query, either of which may hold a secret.
QString withoutCredentials(const QString &url);

} // namespace fenhao
