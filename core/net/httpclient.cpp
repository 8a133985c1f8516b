#include "core/net/httpclient.h"

#include "core/formats/rejection.h"
#include "core/formats/result.h"
#include "core/net/secrets.h"
#include "core/net/tls.h"

#include <QEventLoop>
#include <QTimer>

namespace fenhao {
namespace {

constexpr auto kMaxBodyBytes = static_cast<qint64>(kMaxRecordBytes);

HttpResponse responseOf(QNetworkReply &reply, bool tooLong)
{
    if (tooLong)
        return {.error = HttpClient::tr("the reply is longer than 1 MiB")};
    if (reply.error() == QNetworkReply::OperationCanceledError)
        return {.error = HttpClient::tr("no reply in time")};
    // Past this range an error only restates the status, and its text has the whole URL in it.
    if (reply.error() != QNetworkReply::NoError && reply.error() <= QNetworkReply::UnknownProxyError)
        return {.error = reply.errorString()};
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    return {status, reply.readAll(), reply.rawHeaderPairs(),
            status == 0 ? HttpClient::tr("the reply is not HTTP") : QString()};
}

} // namespace

QByteArray HttpResponse::header(QByteArrayView name) const
{
    const auto found = std::ranges::find_if(
        headers, [name](const auto &header) { return header.first.compare(name, Qt::CaseInsensitive) == 0; });
    return found == headers.end() ? QByteArray() : found->second;
}

QString HttpResponse::describe() const
{
    return error.isEmpty() ? QStringLiteral("HTTP %1").arg(status) : error;
}

HttpClient::HttpClient(const Connection &connection)
    : m_timeout(connection.seconds(Option::Timeout))
{
    m_network.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    m_template.setSslConfiguration(clientTls(connection));
    m_template.setRawHeader("User-Agent", "Fenhao");
    m_template.setRawHeader("Accept", "application/json");
    for (const auto &[name, value] : connection.pairs) {
        const QByteArray revealed = Secrets::reveal(value);
        if (revealed.contains('\n') || revealed.contains('\r'))
            throw Failure(tr("the secret for header %1 has more than one line").arg(name));
        m_template.setRawHeader(name.toLatin1(), revealed);
    }
}

QNetworkRequest HttpClient::request(const QUrl &url) const
{
    QNetworkRequest request = m_template;
    request.setUrl(url);
    return request;
}

void HttpClient::send(const QNetworkRequest &request, const std::optional<QByteArray> &body,
                      std::function<void(const HttpResponse &)> done)
{
    QNetworkReply *reply = body ? m_network.post(request, *body) : m_network.get(request);
    const auto tooLong = std::make_shared<bool>(false);
    QObject::connect(reply, &QNetworkReply::readyRead, reply, [reply, tooLong] {
        if (reply->bytesAvailable() > kMaxBodyBytes && !std::exchange(*tooLong, true))
            reply->abort();
    });
    auto *timer = new QTimer(reply);
    QObject::connect(timer, &QTimer::timeout, reply, &QNetworkReply::abort);
    timer->start(m_timeout);
    QObject::connect(reply, &QNetworkReply::finished, reply, [reply, tooLong, done = std::move(done)] {
        reply->deleteLater();
        done(responseOf(*reply, *tooLong));
    });
}

HttpResponse HttpClient::exchange(const QNetworkRequest &request, const std::optional<QByteArray> &body)
{
    QEventLoop loop;
    HttpResponse response;
    send(request, body, [&](const HttpResponse &got) {
        response = got;
        loop.quit();
    });
    loop.exec();
    return response;
}

std::unique_ptr<QNetworkReply> HttpClient::stream(const QNetworkRequest &request)
{
    std::unique_ptr<QNetworkReply> reply(m_network.get(request));
    reply->setReadBufferSize(kMaxBodyBytes);
    return reply;
}

void HttpClient::waitFor(QNetworkReply &reply, Duration limit)
{
    if (reply.isFinished() || reply.bytesAvailable() > 0)
        return;
    QEventLoop loop;
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    timer.start(limit);
    loop.exec();
}

} // namespace fenhao
