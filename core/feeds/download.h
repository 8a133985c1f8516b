#pragma once

#include "core/net/httpclient.h"

#include <QElapsedTimer>

namespace fenhao {

/// A response that is read as it comes. It waits, and throws Failure.
class Download
{
public:
    Download(HttpClient &client, const QNetworkRequest &request);

    /// What has come, after waiting a moment if nothing has.
    QByteArray read();

    /// Zero until the headers are in.
    int status() const { return m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(); }
    QByteArray header(const QByteArray &name) const { return m_reply->rawHeader(name); }
    bool hasEnded() const { return m_reply->isFinished() && m_reply->bytesAvailable() == 0 && !isBroken(); }
    /// Since the request, or since the last bytes.
    bool isQuietFor(Duration length) const { return m_quiet.hasExpired(length.count()); }

private:
    bool isBroken() const;

    std::unique_ptr<QNetworkReply> m_reply;
    Duration m_timeout;
    QElapsedTimer m_quiet;
};

} // namespace fenhao
