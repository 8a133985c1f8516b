#include "core/net/httpdownload.h"

#include "core/base/result.h"

#include <curl/curl.h>

namespace fenhao {

HttpDownload::HttpDownload(const HttpSettings &settings, const HttpRequest &request)
    : m_transfer(settings, request, HttpTransfer::Reading::Stream)
    , m_multi(curl_multi_init(), [](void *multi) { curl_multi_cleanup(multi); })
    , m_timeout(settings.timeout)
{
    curl_multi_add_handle(m_multi.get(), m_transfer.handle());
    m_quiet.start();
}

HttpDownload::~HttpDownload()
{
    curl_multi_remove_handle(m_multi.get(), m_transfer.handle());
}

std::string HttpDownload::read()
{
    constexpr int kMomentMs = 100;
    HttpResponse &response = m_transfer.response();
    advance();
    if (response.body.empty() && !m_ended) {
        curl_multi_poll(m_multi.get(), nullptr, 0, kMomentMs, nullptr);
        advance();
    }
    if (!response.body.empty())
        m_quiet.start();
    else if (!response.error.isEmpty())
        throw Failure(response.error);
    else if (response.status == 0 && isQuietFor(m_timeout))
        throw Failure(HttpTransfer::tr("no reply in time"));
    return std::exchange(response.body, {});
}

void HttpDownload::checkIsPlain()
{
    if (const QByteArray coding = header("content-encoding").toLower(); !coding.isEmpty() && coding != "identity")
        throw Failure(HttpTransfer::tr("the reply is encoded as %1, and only plain text can be followed")
                          .arg(QString::fromLatin1(coding.left(64))));
}

void HttpDownload::advance()
{
    int count = 0;
    curl_multi_perform(m_multi.get(), &count);
    if (const CURLMsg *message = curl_multi_info_read(m_multi.get(), &count)) {
        m_ended = true;
        m_transfer.finish(message->data.result);
    }
}

} // namespace fenhao
