#include "core/config/connections/connectionsettings.h"

#include "core/base/perthread.h"
#include "core/base/wholepath.h"
#include "core/config/connections/secretname.h"
#include "core/config/connections/urlsecrets.h"
#include "core/config/connections/urltemplate.h"
#include "core/config/setting.h"

#include <QDir>
#include <QHostAddress>
#include <QStringList>

#include <algorithm>

namespace fenhao {
namespace {

using SpecKind = OptionSpec::Kind;

constexpr std::int64_t kMostMillis = 3'600'000;

bool matches(const char *pattern, const QString &text)
{
    // Patterns are cached: compiling one takes far longer than using it, and each header is matched against several.
    auto &compiled = ofThisThread<std::map<const char *, QRegularExpression>>();
    return compiled.try_emplace(pattern, QLatin1String(pattern), QRegularExpression::CaseInsensitiveOption)
        .first->second.match(text)
        .hasMatch();
}

/// Each check returns why the value is refused, or an empty string if it is valid.
class Checks
{
    Q_DECLARE_TR_FUNCTIONS(Connection)

public:
    static QString option(const OptionSpec &spec, const Connection &connection)
    {
        if (spec.kind == SpecKind::Pairs)
            return pairs(spec.option, connection.pairs);
        if (!connection.has(spec.option))
            return spec.needed || isCalledFor(spec.option, connection) ? tr("it is needed") : QString();
        const QString text = connection.text(spec.option);
        switch (spec.kind) {
        case SpecKind::Choice: return choice(spec, text);
        case SpecKind::Count: return count(spec, text);
        case SpecKind::Seconds: return seconds(text);
        case SpecKind::Sql: return query(spec.option, text, connection.connector);
        case SpecKind::HttpUrl: return url(text, QStringLiteral("http"));
        case SpecKind::RedisUrl: return url(text, QStringLiteral("redis"));
        case SpecKind::SftpUrl: return sftpUrl(text);
        case SpecKind::UrlTemplate: return urlTemplate(text);
        case SpecKind::HookUrl: return hookUrl(text, connection);
        case SpecKind::ListenAddress:
            return parseListenAddress(text) ? QString()
                                            : tr("“%1” is not a port, or an address such as 0.0.0.0:8090").arg(text);
        case SpecKind::Secret: return secret(text);
        case SpecKind::Text:
        case SpecKind::File:
        case SpecKind::Pairs:
        case SpecKind::MappingName: break;
        }
        return {};
    }

private:
    /// Returns whether another setting makes this option necessary.
    static bool isCalledFor(Option option, const Connection &connection)
    {
        if (option == Option::PrivateKey)
            return connection.has(Option::CertificateFile);
        if (option == Option::CertificateFile)
            return connection.has(Option::PrivateKey);
        return (option == Option::AppCertSn && connection.has(Option::RootCertSn)) ||
               (option == Option::RootCertSn && connection.has(Option::AppCertSn));
    }

    static QString choice(const OptionSpec &spec, const QString &text)
    {
        QStringList words;
        std::ranges::transform(spec.choices, std::back_inserter(words), toQString);
        return words.contains(text) ? QString() : tr("“%1” is not one of %2").arg(text, words.join(u", "));
    }

    static QString count(const OptionSpec &spec, const QString &text)
    {
        const qint64 number = text.toLongLong();
        return number >= 1 && number <= spec.most
                   ? QString()
                   : tr("“%1” is not a whole number from 1 to %2").arg(text, QString::number(spec.most));
    }

    static QString seconds(const QString &text)
    {
        const Minor millis = parseDecimal(text.toStdString(), 3).value_or(0);
        return millis > 0 && millis <= kMostMillis ? QString()
                                                   : tr("“%1” is not a number of seconds up to 3600").arg(text);
    }

    static QString query(Option option, const QString &text, Connector connector)
    {
        if (!matches(R"(^\s*(select|with)\b)", text))
            return tr("it must be one SELECT");
        if (connector == Connector::SqlExport)
            return text.contains(u":from") && text.contains(u":before")
                       ? QString()
                       : tr("it must use the parameters :from and :before");
        const QLatin1String parameter(option == Option::RefundQuery ? ":refund_no" : ":payment_no");
        return text.contains(parameter) ? QString() : tr("it must use the parameter %1").arg(parameter);
    }

    static QString secret(const QString &text)
    {
        return SecretName::fromText(text)
                   ? QString()
                   : tr("a secret is never stored here; say where it is kept, as keychain:NAME, env:NAME or file:PATH");
    }

    static QString url(const QString &text, const QString &scheme)
    {
        const QUrl parsed(text);
        if (!parsed.password().isEmpty())
            return tr("a password in a URL would be stored; give it as a secret");
        if (parsed.isValid() && !parsed.host().isEmpty() &&
            (parsed.scheme() == scheme || parsed.scheme() == scheme + u's'))
            return {};
        return tr("it is not a URL that starts with %1:// or %1s://").arg(scheme);
    }

    static QString sftpUrl(const QString &text)
    {
        const QUrl parsed(text);
        return parsed.scheme() == u"sftp" && !parsed.host().isEmpty() && parsed.userInfo().isEmpty() &&
                       !parsed.hasQuery()
                   ? QString()
                   : tr("it is not a folder’s URL such as sftp://host/reports, with no user or password in it");
    }

    static QString urlTemplate(const QString &text)
    {
        const QString cause = url(text, QStringLiteral("http"));
        const Result<void> checked = checkUrlTemplate(text);
        return checked || !QUrl(text).password().isEmpty() ? cause : checked.error().text;
    }

    /// A chat service's webhook has its key in its URL, so that URL must be given as a secret.
    static QString hookUrl(const QString &text, const Connection &connection)
    {
        const bool plain = connection.text(Option::Format) == u"json" && !SecretName::fromText(text);
        return plain ? url(text, QStringLiteral("http")) : secret(text);
    }

    static QString pairs(Option option, const std::map<QString, QString> &pairs)
    {
        for (const auto &[name, value] : pairs) {
            if (!matches(R"(\A[\w.-]+\z)", name) || value.contains(u'\n') || value.contains(u'\r'))
                return tr("each needs a name of letters, digits and -._ and a value of one line");
            if (matches(R"((password|secret|token|authorization|cookie|key|key\.pem|bearer\.config)$)", name) &&
                !secret(value).isEmpty())
                return QStringLiteral("%1: %2").arg(name, secret(value));
            if (option == Option::Client &&
                matches(R"(certificate\.verification|identification\.algorithm|plugin\.|kinit|engine\.location)", name))
                return tr("%1 cannot be set: certificates are always verified, and no other program is run").arg(name);
        }
        return {};
    }
};

QString valueOf(const Setting &setting, const OptionSpec &spec)
{
    if (spec.kind == SpecKind::Choice)
        return toQString(setting.lowerCaseWord());
    QStringList parts;
    for (const Setting &part :
         spec.option == Option::Brokers && setting.isList() ? setting.items() : std::vector{setting})
        parts << toQString(part.text()).trimmed();
    return parts.join(u',');
}

} // namespace

std::optional<OptionFlaw> flawOf(const Connection &connection)
{
    for (const OptionSpec &spec : optionsOf(connection.connector)) {
        if (const QString cause = Checks::option(spec, connection); !cause.isEmpty())
            return OptionFlaw{spec.option, cause};
    }
    return std::nullopt;
}

Connection withAbsolutePaths(Connection connection, const QDir &folder)
{
    const auto absolute = [&folder](const QString &path) { return wholePath(path, folder); };
    const auto moveSecret = [&absolute](QString &text) {
        if (auto secret = SecretName::fromText(text); secret && secret->store == u"file") {
            secret->name = absolute(secret->name);
            text = secret->toText();
        }
    };
    for (const OptionSpec &spec : optionsOf(connection.connector)) {
        if (!connection.has(spec.option))
            continue;
        QString &value = connection.values[spec.option];
        if (spec.kind == SpecKind::File ||
            (spec.option == Option::Database && connection.text(Option::Driver) == u"sqlite"))
            value = absolute(value);
        else if (spec.kind == SpecKind::Secret || spec.kind == SpecKind::HookUrl)
            moveSecret(value);
    }
    QMap<QString, QString> moved;
    for (const QuerySecret &own : querySecretsOf(connection.text(Option::Url))) {
        QString text = own.secret.toText();
        moveSecret(text);
        moved[own.parameter] = QString::fromLatin1(QUrl::toPercentEncoding(text, ":/"));
    }
    if (!moved.isEmpty())
        connection.values[Option::Url] = withQueryValues(connection.text(Option::Url), moved);
    for (auto &[name, value] : connection.pairs)
        moveSecret(value);
    return connection;
}

Connection readConnection(const Setting &setting, Connector connector, const QDir &folder,
                          std::vector<std::string_view> otherKeys)
{
    for (const OptionSpec &spec : optionsOf(connector))
        otherKeys.push_back(nameOf(spec.option));
    setting.allowOnly(otherKeys);

    Connection connection{connector};
    for (const OptionSpec &spec : optionsOf(connector)) {
        const std::optional<Setting> own = setting.find(nameOf(spec.option));
        if (own && spec.kind == SpecKind::Pairs) {
            for (const auto &[name, value] : own->members())
                connection.pairs[toQString(name)] = value.textOrFlag();
        } else if (const QString value = own ? valueOf(*own, spec) : QString(); !value.isEmpty()) {
            connection.values[spec.option] = value;
        }
    }
    if (const std::optional<OptionFlaw> flaw = flawOf(connection))
        setting.need(nameOf(flaw->option)).refuse(flaw->cause);
    return withAbsolutePaths(connection, folder);
}

Connection readTypedConnection(const Setting &setting, std::span<const ConnectorType> types, const QDir &folder)
{
    const Setting type = setting.need("type");
    QStringList words;
    for (const auto &[word, connector] : types) {
        if (type.lowerCaseWord() == word)
            return readConnection(setting, connector, folder, {"type"});
        words << toQString(word);
    }
    type.refuse(Checks::tr("“%1” is not one of %2").arg(toQString(type.text()), words.join(u", ")));
}

Json typedConnectionToJson(const Connection &connection, std::span<const ConnectorType> types)
{
    const auto type = std::ranges::find(types, connection.connector, &ConnectorType::second);
    Json json{{"type", type == types.end() ? std::string_view() : type->first}};
    json.update(connectionToJson(connection));
    return json;
}

Json connectionToJson(const Connection &connection)
{
    Json json = Json::object();
    for (const OptionSpec &spec : optionsOf(connection.connector)) {
        const std::string key(nameOf(spec.option));
        if (spec.kind == SpecKind::Pairs) {
            for (const auto &[name, value] : connection.pairs)
                json[key][name.toStdString()] = value.toStdString();
        } else if (connection.has(spec.option)) {
            json[key] = connection.text(spec.option).toStdString();
        }
    }
    return json;
}

std::optional<std::pair<QString, quint16>> parseListenAddress(const QString &text)
{
    const qsizetype colon = text.lastIndexOf(u':');
    QString host = text.left(std::max<qsizetype>(0, colon)).remove(u'[').remove(u']');
    if (host.isEmpty() || host == u"localhost")
        host = QStringLiteral("127.0.0.1");
    const quint16 port = text.mid(colon + 1).toUShort();
    if (port == 0 || QHostAddress(host).isNull())
        return std::nullopt;
    return std::pair(host, port);
}

} // namespace fenhao
