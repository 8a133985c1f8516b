#pragma once

#include "core/config/connections/connection.h"

#include <QCoreApplication>
#include <QMap>
#include <QUrl>

#include <memory>

struct curl_slist;

namespace fenhao {

/// Headers are keyed by their names in lower case.
using HttpHeaders = std::map<QByteArray, QByteArray>;

struct HttpRequest
{
    QUrl url;
    HttpHeaders headers{};
    /// A request with a body is a POST.
    std::optional<QByteArray> body{};
};

struct HttpResponse
{
    /// The status is zero if no complete response arrived, and `error` then says why.
    int status = 0;
    std::string body{};
    HttpHeaders headers{};
    QString error{};

    QByteArray header(const QByteArray &name) const;
    /// Returns the error, or else the status in the form `HTTP 503`.
    QString describe() const;
};

/// What all of a connection's requests share, with its secrets fetched.
struct HttpSettings
{
    /// Throws Failure.
    explicit HttpSettings(const Connection &connection);

    HttpHeaders headers;
    /// The secrets that the configured URL names, by parameter and percent-encoded. An id that is put into a URL later
    /// can look like such a name, and is never taken for one.
    QMap<QString, QString> query;
    QByteArray caFile;
    Duration timeout;
};

/// One request and its response, through libcurl: Qt's own client costs several times as much for each, which at
/// thousands of rechecks a second is a whole core. Redirects are not followed, so a secret never goes to another host.
class HttpTransfer
{
    Q_DECLARE_TR_FUNCTIONS(HttpTransfer)

public:
    /// A `Whole` response has a time-out and a limit of 1 MiB. A `Stream` has a time-out only for connecting.
    enum class Reading : std::uint8_t { Whole, Stream };

    HttpTransfer(const HttpSettings &settings, const HttpRequest &request, Reading reading = Reading::Whole);
    ~HttpTransfer();
    Q_DISABLE_COPY_MOVE(HttpTransfer)

    /// Runs the transfer in this thread and blocks. Alternatively, a multi handle runs it and its owner calls finish().
    HttpResponse perform();
    void *handle() const { return m_handle.get(); }
    void finish(int curlCode);

    /// Returns as much of the response as has arrived.
    HttpResponse &response() { return m_response; }

private:
    static std::size_t takeHeader(char *bytes, std::size_t size, std::size_t count, void *transfer);
    static std::size_t takeBody(char *bytes, std::size_t size, std::size_t count, void *transfer);

    Reading m_reading;
    QByteArray m_sent;
    std::unique_ptr<curl_slist, void (*)(curl_slist *)> m_headers;
    std::array<char, 256> m_cause{};
    HttpResponse m_response;
    std::unique_ptr<void, void (*)(void *)> m_handle;
};

} // namespace fenhao
