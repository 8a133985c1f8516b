#include "core/feeds/download.h"

#include "core/formats/result.h"

namespace fenhao {

Download::Download(HttpClient &client, const QNetworkRequest &request)
    : m_reply(client.stream(request))
    , m_timeout(client.timeout())
{
    m_quiet.start();
}

QByteArray Download::read()
{
    HttpClient::waitFor(*m_reply, Duration(100));
    QByteArray bytes = m_reply->readAll();
    if (!bytes.isEmpty())
        m_quiet.start();
    else if (isBroken())
        throw Failure(status() == 0 && m_reply->error() > QNetworkReply::UnknownProxyError
                          ? HttpClient::tr("the reply is not HTTP")
                          : m_reply->errorString());
    else if (status() == 0 && isQuietFor(m_timeout))
        throw Failure(HttpClient::tr("no reply in time"));
    return bytes;
}

bool Download::isBroken() const
{
    return m_reply->error() != QNetworkReply::NoError &&
           (m_reply->error() <= QNetworkReply::UnknownProxyError || status() == 0);
}

} // namespace fenhao
