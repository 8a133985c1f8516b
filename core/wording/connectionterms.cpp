#include "core/wording/connectionterms.h"

#include "core/wording/figures.h"

namespace fenhao {

QString ConnectionTerms::of(FeedType type)
{
    if (const std::optional<Connector> connector = connectorOf(type))
        return of(*connector);
    return type == FeedType::Folder ? tr("Folder of bills") : tr("JSON Lines file");
}

QString ConnectionTerms::of(Connector connector)
{
    switch (connector) {
    case Connector::Kafka:
    case Connector::OutboxKafka: return tr("Kafka topic");
    case Connector::HttpFile: return tr("File over HTTP");
    case Connector::EventStream: return tr("Server-sent events");
    case Connector::Webhook: return tr("Webhook receiver");
    case Connector::RedisStream: return tr("Redis stream");
    case Connector::SqlTable: return tr("Database table");
    case Connector::HttpQuery: return tr("HTTP query");
    case Connector::SqlQuery:
    case Connector::SqlExport: return tr("Database query");
    case Connector::Wechat:
    case Connector::WechatBills: return tr("WeChat Pay v3");
    case Connector::Alipay:
    case Connector::AlipayBills: return tr("Alipay");
    case Connector::RedisPool: return tr("Redis");
    case Connector::WechatCallbacks: return tr("WeChat Pay’s callbacks");
    case Connector::AlipayCallbacks: return tr("Alipay’s callbacks");
    case Connector::StripeCallbacks: return tr("Stripe’s callbacks");
    case Connector::AdyenCallbacks: return tr("Adyen’s callbacks");
    case Connector::SftpFolder: return tr("SFTP folder");
    case Connector::OutboxHook: return tr("Signed webhook");
    case Connector::AlertHook: break;
    }
    return tr("Webhook for alerts");
}

QString ConnectionTerms::purposeOf(Connector connector)
{
    switch (connector) {
    case Connector::Kafka: return tr("Every partition is read. Offsets are kept in the workspace, and not in Kafka.");
    case Connector::HttpFile: return tr("A JSON Lines file on a web server, followed as it grows.");
    case Connector::EventStream: return tr("Each event’s data is a record. Reading resumes from the last event’s id.");
    case Connector::Webhook:
        return tr("Senders POST one record or many, with “Authorization: Bearer” and the token. Each is answered "
                  "once its records are stored.");
    case Connector::RedisStream: return tr("Read by id, in no consumer group. It needs Redis 7 or later.");
    case Connector::SqlTable:
        return tr("Polled, read-only, by a column that grows whenever a row changes. Give that column an index.");
    case Connector::HttpQuery: return tr("A GET: 200 with one event is found, and 404 is absent.");
    case Connector::SqlQuery: return tr("A read-only query: one row is found, and none is absent.");
    case Connector::Wechat:
    case Connector::Alipay:
        return tr("Order and refund queries. Requests are signed, and a reply counts only if its signature is good.");
    case Connector::RedisPool:
        return tr("It holds copies of the entries that leave memory. Losing it changes no verdict.");
    case Connector::WechatCallbacks:
    case Connector::AlipayCallbacks:
    case Connector::StripeCallbacks:
    case Connector::AdyenCallbacks:
        return tr("A callback counts only if its signature is good. The signed original is kept as evidence.");
    case Connector::WechatBills:
    case Connector::AlipayBills:
        return tr("Each day’s bill is asked for the next morning, and again until it has been made.");
    case Connector::SftpFolder:
        return tr("Each new file is imported once it has stopped changing. Nothing is written there.");
    case Connector::SqlExport:
        return tr("A read-only query gives each day’s orders, an hour at a time, and they are imported as its export.");
    case Connector::OutboxHook:
    case Connector::OutboxKafka:
        return tr("It is told of each case that opens or closes and of each decision, in order and at least once.");
    case Connector::AlertHook: break;
    }
    return tr("It is told once of each alert, and again when the alert clears.");
}

QString ConnectionTerms::successOf(Connector connector)
{
    switch (connector) {
    case Connector::AlertHook:
    case Connector::OutboxHook:
    case Connector::OutboxKafka: return tr("A test message was sent and accepted.");
    case Connector::RedisPool: return tr("It stores and gives back a copy.");
    case Connector::WechatBills:
    case Connector::AlipayBills: return tr("The channel answers when it is asked for yesterday’s bill.");
    case Connector::SftpFolder: return tr("The folder can be read.");
    case Connector::SqlExport: return tr("The query runs.");
    default: return tr("The keys can be read. Only a real callback shows whether they are the right ones.");
    }
}

ConnectionTerms::Words ConnectionTerms::urlOf(Connector connector)
{
    if (!Connection{connector}.text(Option::Url).isEmpty())
        return {tr("Base address")};
    if (connector == Connector::SftpFolder)
        return {tr("Folder"), QStringLiteral("sftp://host/reports")};
    if (connector == Connector::AlertHook)
        return {tr("URL"), tr("A chat’s URL is a secret: keychain:NAME")};
    if (connector == Connector::RedisStream || connector == Connector::RedisPool)
        return {tr("URL"), tr("redis://host:6379/0, or rediss:// for TLS")};
    return {tr("URL"), connector == Connector::HttpQuery
                           ? QStringLiteral("https://host/payments/{payment_no}?refund={refund_no}")
                           : QStringLiteral("https://host/events")};
}

ConnectionTerms::Words ConnectionTerms::of(Option option, Connector connector)
{
    const QString secret = tr("keychain:NAME, env:NAME or file:PATH");
    const QString certificateMode = tr("Only in certificate mode");
    switch (option) {
    case Option::Url: return urlOf(connector);
    case Option::Headers: return {tr("Headers"), QStringLiteral("Authorization: Bearer env:TOKEN")};
    case Option::CaFile: return {tr("CA file"), tr("The system’s authorities")};
    case Option::Timeout: return {tr("Time-out (s)")};
    case Option::Interval: return {tr("Poll every (s)")};
    case Option::User: return {tr("User")};
    case Option::Password: return {tr("Password"), secret};
    case Option::Start: return {tr("Start from")};
    case Option::Brokers: return {tr("Brokers"), QStringLiteral("host1:9092,host2:9092")};
    case Option::Topic: return {tr("Topic")};
    case Option::Security: return {tr("Security")};
    case Option::Mechanism: return {tr("SASL mechanism")};
    case Option::Client: return {tr("Client settings"), QStringLiteral("client.rack: east")};
    case Option::Listen: return {tr("Listen on"), tr("8090 for loopback, or 0.0.0.0:8090")};
    case Option::Token: return {tr("Token"), secret};
    case Option::MaxBytes: return {tr("Largest request (bytes)")};
    case Option::PerSecond: return {tr("Requests a second")};
    case Option::CertificateFile: return {tr("Certificate"), tr("Only for HTTPS")};
    case Option::Stream: return {tr("Stream")};
    case Option::Field: return {tr("Field with the JSON"), tr("Or the entry’s fields are the record")};
    case Option::Driver: return {tr("Kind of database")};
    case Option::Host: return {tr("Host")};
    case Option::Port: return {tr("Port"), tr("The usual one")};
    case Option::Database: return {tr("Database"), tr("Its name, or SQLite’s file")};
    case Option::Tls: return {tr("TLS")};
    case Option::Table: return {tr("Table or view")};
    case Option::Cursor: return {tr("Cursor column"), QStringLiteral("updated_at")};
    case Option::Overlap: return {tr("Overlap"), tr("60 seconds, or 10000 of a number")};
    case Option::Query:
        return {tr("Query"), connector == Connector::SqlExport
                                 ? QStringLiteral("SELECT * FROM orders WHERE paid_at >= :from AND paid_at < :before")
                                 : QStringLiteral("SELECT * FROM orders WHERE no = :payment_no")};
    case Option::RefundQuery:
        return {tr("Query for refunds"), QStringLiteral("SELECT * FROM refunds WHERE no = :refund_no")};
    case Option::Profile: return {tr("Mapping")};
    case Option::MerchantId: return {tr("Merchant id"), QStringLiteral("mchid")};
    case Option::SerialNo: return {tr("Certificate serial"), tr("Of the merchant’s API certificate")};
    case Option::PrivateKey: return {tr("Private key"), secret};
    case Option::PublicKeyFile:
        return {tr("The channel’s public key"), connector == Connector::Wechat || connector == Connector::WechatBills ||
                                                        connector == Connector::WechatCallbacks
                                                    ? tr("A key or a certificate, or several in one file")
                                                    : tr("A key or a certificate")};
    case Option::PublicKeyId: return {tr("That key’s id"), QStringLiteral("PUB_KEY_ID_…")};
    case Option::AppId: return {tr("App id")};
    case Option::AppCertSn: return {tr("App certificate SN"), certificateMode};
    case Option::RootCertSn: return {tr("Root certificate SN"), certificateMode};
    case Option::Format: return {tr("Format")};
    case Option::ApiV3Key: return {tr("APIv3 key"), secret};
    case Option::SellerId: return {tr("Seller id"), tr("Any, unless one is given")};
    case Option::HmacKey: return {tr("HMAC key"), secret};
    case Option::MerchantAccount: return {tr("Merchant account"), tr("Any, unless one is given")};
    case Option::Capture: return {tr("Payments are captured")};
    case Option::After: return {tr("Minutes after the cut-off")};
    case Option::HostKey: return {tr("The host’s key"), QStringLiteral("SHA256:…")};
    case Option::KeyFile: return {tr("Our key file"), tr("Or the password alone signs in")};
    case Option::Pattern: return {tr("File names")};
    case Option::Times: return {tr("Its times are")};
    case Option::SigningSecret: break;
    }
    return {tr("Signing secret"), secret};
}

QString ConnectionTerms::choice(std::string_view word)
{
    const std::map<std::string_view, QString> words{{"earliest", tr("The earliest record")},
                                                    {"latest", tr("What comes from now on")},
                                                    {"plaintext", tr("None")},
                                                    {"ssl", tr("TLS")},
                                                    {"sasl_plaintext", tr("SASL")},
                                                    {"sasl_ssl", tr("SASL over TLS")},
                                                    {"mysql", tr("MySQL or MariaDB")},
                                                    {"postgresql", QStringLiteral("PostgreSQL")},
                                                    {"sqlite", QStringLiteral("SQLite")},
                                                    {"auto", tr("Unless it is on this computer")},
                                                    {"on", tr("Always")},
                                                    {"off", tr("Never")},
                                                    {"automatic", tr("Automatically")},
                                                    {"manual", tr("By a request of their own")},
                                                    {"local", tr("On the channel’s clock")},
                                                    {"unix", tr("Unix seconds")},
                                                    {"json", tr("Plain JSON")},
                                                    {"wecom", tr("WeCom")},
                                                    {"dingtalk", tr("DingTalk")},
                                                    {"slack", QStringLiteral("Slack")}};
    const auto found = words.find(word);
    return found == words.end() ? toQString(word).toUpper() : found->second;
}

ConnectionTerms::Words ConnectionTerms::of(Threshold threshold)
{
    switch (threshold) {
    case Threshold::PoolPercent: return {tr("Pool above"), tr("percent of the day’s orders")};
    case Threshold::OldestWaiting: return {tr("Oldest waiting item"), tr("such as 10 min")};
    case Threshold::MoneyAtRisk: return {tr("Money at risk"), tr("in open cases, in any one currency")};
    case Threshold::ExpiryPercent: return {tr("Expiry rate"), tr("percent of orders outlive their TTL")};
    case Threshold::RecheckGrowth: return {tr("Recheck queue grows by"), tr("more in than out")};
    case Threshold::LatePercent: return {tr("A side is late by"), tr("percent of the TTL")};
    case Threshold::FeedDown: return {tr("A feed fails for"), tr("such as 10 min")};
    case Threshold::Quarantined: return {tr("Quarantine grows by"), tr("records")};
    case Threshold::DiskMiB: return {tr("Free disk below"), tr("MiB")};
    case Threshold::Window: break;
    }
    return {tr("Rates are taken over"), tr("such as 10 min")};
}

QString ConnectionTerms::of(const FeedTrial &trial)
{
    if (trial.alreadyListening)
        return tr("The running workspace is listening there now.");
    if (trial.rows.empty())
        return tr("It is reached, and has no records yet.");
    const auto unreadable = std::ranges::find_if(trial.rows, &EventRow::isUnreadable);
    if (unreadable != trial.rows.end())
        return tr("It is reached, but %1 of its first %2 records would be quarantined: %3")
            .arg(Figures::count(trial.unreadable()), Figures::count(std::ssize(trial.rows)),
                 trial.needsBinlogMapping ? tr("they are change-data messages, which need a mapping.")
                                          : unreadable->rejection.value_or(Rejection()).describe());
    return tr("It works. Records read: %1.").arg(Figures::count(std::ssize(trial.rows)));
}

QString ConnectionTerms::notFound(const Key &key)
{
    return tr("It answers, and does not have “%1”.").arg(toQString(key.number()));
}

QString ConnectionTerms::of(const std::optional<TtlAdvice> &advice)
{
    if (!advice)
        return tr("Too few of the channel’s records came in the last week to advise a TTL.");
    return tr("Of %1 records in the last week, 95 % came within %2 and 99 % within %3, so a TTL of %4 is advised.")
        .arg(Figures::count(advice->records), Figures::duration(advice->p95), Figures::duration(advice->p99),
             Figures::duration(advice->ttl));
}

QString ConnectionTerms::of(const TtlOutcome &outcome)
{
    return tr("With %1, about %2 would have gone overdue, and caused %3 rechecks.")
        .arg(Figures::duration(outcome.ttl), Figures::count(outcome.overdue), Figures::count(outcome.rechecks));
}

} // namespace fenhao
