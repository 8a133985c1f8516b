#pragma once

#include "core/net/httptransfer.h"

#include <QElapsedTimer>

#include <string>

namespace fenhao {

/// A response that is read as it comes, and no faster. It waits, and throws Failure.
class HttpDownload
{
public:
    HttpDownload(const HttpSettings &settings, const HttpRequest &request);
    ~HttpDownload();
    Q_DISABLE_COPY_MOVE(HttpDownload)

    /// What has come, after waiting a moment if nothing has.
    std::string read();

    /// Zero until the headers are in.
    int status() { return m_transfer.response().status; }
    QByteArray header(const QByteArray &name) { return m_transfer.response().header(name); }
    /// Throws if the body is compressed, which was not asked for.
    void checkIsPlain();
    /// As the server meant it to.
    bool hasEnded() { return m_ended && m_transfer.response().error.isEmpty(); }
    /// Since the request, or since the last bytes.
    bool isQuietFor(Duration length) const { return m_quiet.hasExpired(length.count()); }

private:
    void advance();

    HttpTransfer m_transfer;
    std::unique_ptr<void, void (*)(void *)> m_multi;
    Duration m_timeout;
    QElapsedTimer m_quiet;
    bool m_ended = false;
};

} // namespace fenhao
