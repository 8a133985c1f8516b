#pragma once

#include "core/net/httptransfer.h"

#include <QElapsedTimer>

#include <string>

namespace fenhao {

/// Streams a response, receiving it no faster than it is read. Its calls block, and throw Failure.
class HttpDownload
{
public:
    HttpDownload(const HttpSettings &settings, const HttpRequest &request);
    ~HttpDownload();
    Q_DISABLE_COPY_MOVE(HttpDownload)

    /// Returns the bytes that have arrived, after waiting a moment if there are none.
    std::string read();

    /// Zero until the headers are in.
    int status() { return m_transfer.response().status; }
    QByteArray header(const QByteArray &name) { return m_transfer.response().header(name); }
    /// Throws if the body is compressed, which was not asked for.
    void checkIsPlain();
    /// Returns whether the response has ended without an error.
    bool hasEnded() { return m_ended && m_transfer.response().error.isEmpty(); }
    /// Returns whether `length` has passed since the last bytes arrived or, before any have, since the request.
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
