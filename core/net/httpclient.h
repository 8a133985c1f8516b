#pragma once

#include "core/formats/connection.h"

#include <QCoreApplication>
#include <QNetworkAccessManager>
#include <QNetworkReply>

#include <functional>
#include <memory>

namespace fenhao {

/// A whole response, or the lack of one.
struct HttpResponse
{
    /// Zero where none came, or it did not come whole. `error` then says why.
    int status = 0;
    QByteArray body{};
    QList<QNetworkReply::RawHeaderPair> headers{};
    QString error{};

    QByteArray header(QByteArrayView name) const;
    /// The error, or else such as `HTTP 503`.
    QString describe() const;
};

/// Makes requests with a connection's headers, authorities and time-out. Redirects are not followed, so that a secret
/// never goes to another host. One thread, with an event loop.
class HttpClient
{
    Q_DECLARE_TR_FUNCTIONS(HttpClient)

public:
    /// Qt's limit for one host.
    static constexpr int kConnections = 6;

    /// Throws Failure.
    explicit HttpClient(const Connection &connection);

    QNetworkRequest request(const QUrl &url) const;
    Duration timeout() const { return m_timeout; }

    /// A POST if there is a body. Calls `done` once, later. A response may have 1 MiB.
    void send(const QNetworkRequest &request, const std::optional<QByteArray> &body,
              std::function<void(const HttpResponse &)> done);
    /// These are for a thread that has nothing else to do.
    HttpResponse exchange(const QNetworkRequest &request, const std::optional<QByteArray> &body);
    std::unique_ptr<QNetworkReply> stream(const QNetworkRequest &request);
    /// Until there is more to read, it has ended, or `limit` has passed.
    static void waitFor(QNetworkReply &reply, Duration limit);

private:
    QNetworkRequest m_template;
    Duration m_timeout;
    QNetworkAccessManager m_network;
};

} // namespace fenhao
