#include "core/lookups/httpsource.h"

#include "core/config/connections/urltemplate.h"

#include <QDateTime>

namespace fenhao {
namespace {

Duration retryAfter(const HttpResponse &response)
{
    const QString header = QString::fromLatin1(response.header("retry-after"));
    const QDateTime date =
        QDateTime::fromString(QString(header).replace(QLatin1String("GMT"), QLatin1String("+0000")), Qt::RFC2822Date);
    return date.isValid() ? Duration(QDateTime::currentDateTimeUtc().msecsTo(date))
                          : std::chrono::seconds(header.toInt());
}

} // namespace

// The concurrency is enough to reach the rate limit when replies take a tenth of a second.
WebSource::WebSource(const Connection &connection, int perSecond)
    : m_client(connection)
    , m_concurrency(std::clamp(perSecond / 10, 6, 48))
{}

void WebSource::ask(const Question &question, std::function<void(Reply)> done)
{
    const HttpRequest request = requestFor(question);
    const QString location = request.url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
    m_client.send(request, [this, question, location, done = std::move(done)](const HttpResponse &response) {
        Reply reply{.question = question, .location = location, .detail = response.describe()};
        if (response.status != 0)
            interpret(response, reply);
        if (reply.answer == Answer::Unknown)
            reply.retryAfter = std::max(reply.retryAfter, retryAfter(response));
        else
            reply.detail.clear();
        done(std::move(reply));
    });
}

HttpRequest HttpSource::requestFor(const Question &question) const
{
    return {expandUrlTemplate(m_url, question.key.view())};
}

void HttpSource::interpret(const HttpResponse &response, Reply &reply) const
{
    if (response.status == 404) {
        reply.answer = Answer::Absent;
    } else if (response.status == 200) {
        reply.answer = Answer::Found;
        reply.body = response.body;
    }
}

} // namespace fenhao
