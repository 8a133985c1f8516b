#pragma once

#include "core/base/instant.h"
#include "core/base/result.h"
#include "core/net/httptransfer.h"

#include <mutex>

namespace fenhao {

/// What makes a client believe that it has reached the right server.
struct Trust
{
    /// A certificate with this fingerprint is accepted, whoever has signed it.
    QString fingerprint{};
    /// This file's authorities take the place of the system's.
    QString caFile{};
};

/// The connection broke after the request may have arrived.
class CutOff : public Failure
{
public:
    using Failure::Failure;
};

/// Sends requests to one server through libcurl, over connections that it keeps open. It is safe in any thread, and
/// each request blocks its own.
class ServerLink
{
    Q_DECLARE_TR_FUNCTIONS(ServerLink)

public:
    struct Message
    {
        const char *method = "GET";
        std::string path{};
        HttpHeaders headers{};
        std::string body{};
        /// It is sent in place of the body.
        QIODevice *upload = nullptr;
        /// It gets the body of a response with status 200, piece by piece, and may throw.
        std::function<void(std::string_view)> takeBody{};
        /// It is called several times a second, and abandons the request by throwing.
        std::function<void()> check{};
        /// The request is cut off if no byte moves for this long. Zero is for an answer that may take any time.
        std::chrono::seconds patience{};
    };

    ServerLink(QString address, Trust trust);
    ~ServerLink();
    Q_DISABLE_COPY_MOVE(ServerLink)

    /// Throws CutOff, or a Failure if the request was never sent. That of a certificate which is not trusted has the
    /// code NeedsConsent, and names its fingerprint.
    HttpResponse send(const Message &message);

    /// Returns the fingerprint of the server's certificate, or nothing if an authority vouches for it. Throws Failure.
    QString unknownFingerprint();

private:
    class Line;

    QByteArray pinnedKey(const std::function<void()> &check);
    std::unique_ptr<Line> takeLine();

    const QString m_address;
    const Trust m_trust;
    std::mutex m_mutex;
    std::vector<std::unique_ptr<Line>> m_idleLines;
    std::optional<QByteArray> m_pinnedKey;
};

} // namespace fenhao
