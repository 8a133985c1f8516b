#include "core/lookups/httpsource.h"

#include "core/formats/urltemplate.h"

#include <QDateTime>

namespace fenhao {
namespace {

// Enough connections for replies that take a tenth of a second, up to 48.
constexpr int kPerSecondForALane = 60;
constexpr int kMostLanes = 8;

Duration retryAfter(const HttpResponse &response)
{
    const QString header = QString::fromLatin1(response.header("Retry-After"));
    const QDateTime date =
        QDateTime::fromString(QString(header).replace(QLatin1String("GMT"), QLatin1String("+0000")), Qt::RFC2822Date);
    return date.isValid() ? Duration(QDateTime::currentDateTimeUtc().msecsTo(date))
                          : std::chrono::seconds(header.toInt());
}

} // namespace

WebSource::WebSource(const Connection &connection, int perSecond)
{
    for (int lane = 0; lane < kMostLanes && lane * kPerSecondForALane < perSecond; ++lane)
        m_lanes.emplace_back(connection);
}

void WebSource::ask(const Question &question, std::function<void(Reply)> done)
{
    // A later lane, with its thread and its connections, is used only when the earlier ones are full.
    Lane &lane = *std::ranges::min_element(
        m_lanes, {}, [](const Lane &own) { return std::max(own.running + 1, HttpClient::kConnections); });
    QNetworkRequest request = lane.client.request({});
    const std::optional<QByteArray> body = prepare(question, request);
    ++lane.running;
    lane.client.send(
        request, body,
        [this, &lane, question, url = request.url(), done = std::move(done)](const HttpResponse &response) {
            --lane.running;
            Reply reply{.question = question,
                        .location = url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery),
                        .detail = response.describe()};
            if (response.status != 0)
                interpret(response, reply);
            if (reply.answer == Answer::Unknown)
                reply.retryAfter = std::max(reply.retryAfter, retryAfter(response));
            else
                reply.detail.clear();
            done(std::move(reply));
        });
}

std::optional<QByteArray> HttpSource::prepare(const Question &question, QNetworkRequest &request) const
{
    request.setUrl(expandUrlTemplate(m_url, question.key.view()));
    return std::nullopt;
}

void HttpSource::interpret(const HttpResponse &response, Reply &reply) const
{
    if (response.status == 404) {
        reply.answer = Answer::Absent;
    } else if (response.status == 200) {
        reply.answer = Answer::Found;
        reply.body = response.body.toStdString();
    }
}

} // namespace fenhao
