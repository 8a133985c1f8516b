#include "core/config/connections/urlsecrets.h"

#include <QRegularExpression>
#include <QUrl>

namespace fenhao {
namespace {

/// Gives each parameter of a query the value that `rewrite` returns for its name and value.
template <typename Rewrite>
QString rewritten(const QString &text, Rewrite rewrite)
{
    static const QRegularExpression parameter(QStringLiteral(R"([?&]([^=&#?\s"]+)=([^&#"]*))"));
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : parameter.globalMatch(text)) {
        result += text.mid(done, match.capturedStart(2) - done) + rewrite(match.captured(1), match.captured(2));
        done = match.capturedEnd(2);
    }
    return result + text.mid(done);
}

std::optional<SecretName> secretNameOf(const QString &value)
{
    return SecretName::fromText(QUrl::fromPercentEncoding(value.toUtf8()));
}

bool isClearSecret(const QString &name, const QString &value)
{
    static const QRegularExpression secretive(
        QStringLiteral(
            R"(^(sig|sign|auth|pass)$|(token|secret|password|passwd|pwd|signature|credential|authorization|(?<!sort_|order_|partition_)key|cookie|jwt)$)"),
        QRegularExpression::CaseInsensitiveOption);
    const bool isPlaceholder = value.startsWith(u'{') && value.endsWith(u'}');
    return !value.isEmpty() && !isPlaceholder && !secretNameOf(value) && secretive.match(name).hasMatch();
}

} // namespace

QList<QuerySecret> querySecretsOf(const QString &url)
{
    QList<QuerySecret> secrets;
    rewritten(url, [&secrets](const QString &name, const QString &value) {
        if (const std::optional<SecretName> secret = secretNameOf(value))
            secrets.append({name, *secret});
        return value;
    });
    return secrets;
}

QString withQueryValues(const QString &url, const QMap<QString, QString> &values)
{
    return values.isEmpty() ? url : rewritten(url, [&values](const QString &name, const QString &value) {
        return values.value(name, value);
    });
}

QString clearSecretIn(const QString &url)
{
    QString found;
    rewritten(url, [&found](const QString &name, const QString &value) {
        if (found.isEmpty() && isClearSecret(name, value))
            found = name;
        return value;
    });
    return found;
}

QString withSecretsHidden(const QString &text)
{
    return rewritten(text, [](const QString &name, const QString &value) {
        return isClearSecret(name, value) ? QStringLiteral("••••") : value;
    });
}

} // namespace fenhao
