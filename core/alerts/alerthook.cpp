#include "core/alerts/alerthook.h"

#include "core/api/values/rejection.h"
#include "core/base/json.h"
#include "core/base/timetext.h"
#include "core/formats/json/jsonpart.h"
#include "core/formats/recordfields.h"
#include "core/net/httptransfer.h"
#include "core/net/secrets.h"
#include "core/wording/alerttext.h"

#include <QDateTime>
#include <QMessageAuthenticationCode>

namespace fenhao {
namespace {

/// WeCom takes a text of 2,048 bytes, which also has to hold the workspace's name.
constexpr qsizetype kMostChatBytes = 1700;

QUrl urlOf(const Connection &webhook)
{
    QUrl url(QString::fromUtf8(Secrets::reveal(webhook, Option::Url)).trimmed());
    if (url.host().isEmpty() || (url.scheme() != u"http" && url.scheme() != u"https"))
        throw Failure(AlertHook::tr("the secret does not hold an http or https URL"));
    if (webhook.text(Option::Format) == u"dingtalk" && webhook.has(Option::SigningSecret)) {
        const QByteArray secret = Secrets::reveal(webhook, Option::SigningSecret);
        const QByteArray timestamp = QByteArray::number(QDateTime::currentMSecsSinceEpoch());
        const QByteArray sign =
            QMessageAuthenticationCode::hash(timestamp + '\n' + secret, secret, QCryptographicHash::Sha256).toBase64();
        url.setQuery(url.query(QUrl::FullyEncoded) +
                     QString::fromLatin1("&timestamp=" + timestamp + "&sign=" + sign.toPercentEncoding()));
    }
    return url;
}

Json bodyOf(const QString &format, Json fields, const QString &text, const QString &workspace)
{
    QString line = QStringLiteral("[Fenhao · %1] %2").arg(workspace, text);
    if (format == u"slack") { // Unescaped, a feed's name could mention everyone.
        line.replace(u'&', QLatin1String("&amp;"))
            .replace(u'<', QLatin1String("&lt;"))
            .replace(u'>', QLatin1String("&gt;"));
        return {{"text", line.toStdString()}, {"mrkdwn", false}};
    }
    if (format != u"json")
        return {{"msgtype", "text"},
                {"text", {{"content", line.replace(QLatin1String("<@"), QLatin1String("< @")).toStdString()}}}};
    fields.update({{"workspace", workspace.toStdString()}, {"text", text.toStdString()}});
    return fields;
}

void send(const Connection &webhook, const Json &fields, const QString &text, const QString &workspace)
{
    const HttpRequest request{
        urlOf(webhook),
        {{"content-type", "application/json; charset=utf-8"}},
        QByteArray::fromStdString(dump(bodyOf(webhook.text(Option::Format), fields, text, workspace)))};
    const HttpResponse response = HttpTransfer(HttpSettings(webhook), request).perform();
    if (response.status / 100 != 2)
        throw Failure(response.describe());
    // WeCom and DingTalk report an error in the body of a 200 response.
    const JsonPart::Members members = JsonPart::checked(response.body).members();
    const std::string code = members["errcode"].text();
    if (!code.empty() && code != "0")
        throw Failure(toQString(excerptOf(code + ' ' + members["errmsg"].text())));
    // A proxy's page or a wrong address can answer 200 too.
    const bool confirmed = code == "0" || (webhook.text(Option::Format) == u"slack" && trimmed(response.body) == "ok");
    if (AlertHook::isChat(webhook) && !confirmed)
        throw Failure(AlertHook::tr("the reply does not say that the chat took the message"));
}

QString textOf(const AlertNews &news, const Config &config)
{
    return news.clearedAt ? AlertText::cleared(news.alert) : AlertText::of(news.alert, config, news.alert.raisedAt);
}

Json fieldsOf(const AlertNews &news)
{
    const Alert &alert = news.alert;
    const Instant at = news.clearedAt.value_or(alert.raisedAt);
    return {{"id", alert.id},
            {"state", news.clearedAt ? "cleared" : "raised"},
            {"kind", nameOf(alert.kind)},
            {"time", formatTime(at, Zone("UTC"))},
            {"channel", alert.channel},
            {"side", alert.side ? nameOf(*alert.side) : ""},
            {"feed", alert.feed}};
}

} // namespace

std::size_t AlertHook::post(const Connection &webhook, std::span<const AlertNews> news, const Config &config,
                            const QString &workspace)
{
    QString text = textOf(news.front(), config);
    std::size_t count = 1;
    for (; count < news.size() && isChat(webhook); ++count) {
        const QString longer = text + u'\n' + textOf(news[count], config);
        if (longer.toUtf8().size() > kMostChatBytes)
            break;
        text = longer;
    }
    send(webhook, fieldsOf(news.front()), text, workspace);
    return count;
}

void AlertHook::postDigest(const Connection &webhook, const Digest &digest, const QString &workspace)
{
    send(webhook,
         {{"state", "digest"},
          {"time", formatTime(digest.at, Zone("UTC"))},
          {"channel", digest.day.channel},
          {"day", formatDay(digest.day.day)}},
         digest.text, workspace);
}

void AlertHook::postTest(const Connection &webhook, const QString &workspace)
{
    send(webhook, {{"state", "test"}}, tr("This is a test. Alerts will arrive here."), workspace);
}

} // namespace fenhao
