#include "core/lookups/httpsource.h"

#include "core/formats/rejection.h"
#include "core/formats/urltemplate.h"

#include <QDateTime>
#include <QNetworkReply>
#include <QTimer>

namespace fenhao {
namespace {

constexpr auto kMaxBodyBytes = static_cast<qint64>(kMaxRecordBytes);

Duration retryAfter(const QNetworkReply &response)
{
    const QString header = QString::fromLatin1(response.rawHeader("Retry-After"));
    const QDateTime date =
        QDateTime::fromString(QString(header).replace(QLatin1String("GMT"), QLatin1String("+0000")), Qt::RFC2822Date);
    return date.isValid() ? Duration(QDateTime::currentDateTimeUtc().msecsTo(date))
                          : std::chrono::seconds(header.toInt());
}

Reply interpret(const Question &question, QNetworkReply &response, bool tooLong)
{
    Reply reply{.question = question, .location = response.url().toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery)};
    const int status = response.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 404) {
        reply.answer = Answer::Absent;
    } else if (tooLong) {
        reply.detail = HttpSource::tr("the reply is longer than 1 MiB");
    } else if (response.error() == QNetworkReply::OperationCanceledError) {
        reply.detail = HttpSource::tr("no reply in time");
    } else if (status == 200 && response.error() == QNetworkReply::NoError) {
        reply.answer = Answer::Found;
        reply.body = response.readAll().toStdString();
    } else {
        reply.detail = status == 0 || status == 200 ? response.errorString() : QStringLiteral("HTTP %1").arg(status);
        reply.retryAfter = retryAfter(response);
    }
    return reply;
}

} // namespace

HttpSource::HttpSource(HttpSourceConfig config, Duration timeout)
    : m_config(std::move(config))
    , m_timeout(timeout)
{
    m_network.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    m_network.setAutoDeleteReplies(true);
}

void HttpSource::ask(const Question &question, std::function<void(Reply)> done)
{
    QNetworkRequest request(expandUrlTemplate(m_config.url, question.key.view()));
    request.setRawHeader("Accept", "application/json");
    QNetworkReply *response = m_network.get(request);

    const auto tooLong = std::make_shared<bool>(false);
    QObject::connect(response, &QNetworkReply::readyRead, response, [response, tooLong] {
        if (response->bytesAvailable() > kMaxBodyBytes && !std::exchange(*tooLong, true))
            response->abort();
    });
    QTimer::singleShot(m_timeout, response, &QNetworkReply::abort);
    QObject::connect(
        response, &QNetworkReply::finished, response,
        [question, response, tooLong, done = std::move(done)] { done(interpret(question, *response, *tooLong)); });
}

} // namespace fenhao
