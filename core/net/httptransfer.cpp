#include "core/net/httptransfer.h"

#include "core/api/values/rejection.h"
#include "core/base/result.h"
#include "core/config/connections/urlsecrets.h"
#include "core/net/secrets.h"

#include <QFile>
#include <QHostAddress>
#include <QRegularExpression>

#include <curl/curl.h>

namespace fenhao {

QByteArray HttpResponse::header(const QByteArray &name) const
{
    const auto found = headers.find(name);
    return found == headers.end() ? QByteArray() : found->second;
}

QString HttpResponse::describe() const
{
    return error.isEmpty() ? QStringLiteral("HTTP %1").arg(status) : error;
}

HttpSettings::HttpSettings(const Connection &connection)
    : caFile(QFile::encodeName(connection.text(Option::CaFile)))
    , timeout(connection.seconds(Option::Timeout))
{
    for (const auto &[name, value] : connection.pairs) {
        const QByteArray revealed = headers[name.toLatin1().toLower()] = Secrets::reveal(value);
        if (revealed.contains('\n') || revealed.contains('\r'))
            throw Failure(HttpTransfer::tr("the secret for header %1 has more than one line").arg(name));
    }
    for (const QuerySecret &own : querySecretsOf(connection.text(Option::Url)))
        query[own.parameter] = QString::fromLatin1(Secrets::reveal(own.secret.toText()).toPercentEncoding());
    headers.insert({{"user-agent", "Fenhao"}, {"accept", "application/json"}});
}

HttpTransfer::HttpTransfer(const HttpSettings &settings, const HttpRequest &request, Reading reading)
    : m_reading(reading)
    , m_sent(request.body.value_or(QByteArray()))
    , m_headers(nullptr, curl_slist_free_all)
    , m_handle(curl_easy_init(), curl_easy_cleanup)
{
    static_assert(sizeof m_cause >= CURL_ERROR_SIZE);
    HttpHeaders headers = request.headers;
    headers.insert(settings.headers.begin(), settings.headers.end());
    for (const auto &[name, value] : headers)
        m_headers.reset(curl_slist_append(m_headers.release(), QByteArray(name + ": " + value).constData()));

    const auto set = [this](CURLoption option, auto value) { curl_easy_setopt(handle(), option, value); };
    set(CURLOPT_URL,
        withQueryValues(QString::fromLatin1(request.url.toEncoded()), settings.query).toLatin1().constData());
    set(CURLOPT_PROTOCOLS_STR, "http,https");
    set(CURLOPT_PATH_AS_IS, 1L);
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_TCP_KEEPALIVE, 1L);
    set(CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    set(CURLOPT_HTTPHEADER, m_headers.get());
    set(CURLOPT_ERRORBUFFER, m_cause.data());
    set(CURLOPT_HEADERFUNCTION, takeHeader);
    set(CURLOPT_HEADERDATA, this);
    set(CURLOPT_WRITEFUNCTION, takeBody);
    set(CURLOPT_WRITEDATA, this);
    set(reading == Reading::Whole ? CURLOPT_TIMEOUT_MS : CURLOPT_CONNECTTIMEOUT_MS,
        static_cast<long>(settings.timeout.count()));
    if (request.url.host() == u"localhost" || QHostAddress(request.url.host()).isLoopback())
        set(CURLOPT_NOPROXY, "*");
    if (settings.caFile.isEmpty()) {
        set(CURLOPT_SSL_OPTIONS, long{CURLSSLOPT_NATIVE_CA});
    } else {
        set(CURLOPT_CAINFO, settings.caFile.constData());
        set(CURLOPT_CAPATH, nullptr);
    }
    if (request.body)
        set(CURLOPT_POSTFIELDS, m_sent.constData());
}

HttpTransfer::~HttpTransfer() = default;

HttpResponse HttpTransfer::perform()
{
    finish(curl_easy_perform(handle()));
    return std::move(m_response);
}

void HttpTransfer::finish(int curlCode)
{
    if (curlCode == CURLE_OK)
        return;
    // The elapsed time is removed, so that the same fault always gives the same message.
    static const QRegularExpression timing(QStringLiteral(R"( after \d+ ms)"));
    const char *cause = m_cause.front() != '\0' ? m_cause.data() : curl_easy_strerror(static_cast<CURLcode>(curlCode));
    m_response.error = QString::fromUtf8(cause).remove(timing);
    if (curlCode == CURLE_OPERATION_TIMEDOUT)
        m_response.error = tr("no reply in time");
    else if (curlCode == CURLE_WRITE_ERROR)
        m_response.error = tr("the reply is longer than 1 MiB");
    if (m_reading == Reading::Whole)
        m_response.status = 0;
}

std::size_t HttpTransfer::takeHeader(char *bytes, std::size_t /*size*/, std::size_t count, void *transfer)
{
    constexpr std::size_t kMostHeaders = 500;
    auto &self = *static_cast<HttpTransfer *>(transfer);
    const QByteArray line(bytes, static_cast<qsizetype>(count));
    if (const qsizetype colon = line.indexOf(':'); colon > 0) {
        self.m_response.headers[line.left(colon).toLower()] = line.mid(colon + 1).trimmed();
    } else if (line.trimmed().isEmpty()) {
        long status = 0;
        curl_easy_getinfo(self.handle(), CURLINFO_RESPONSE_CODE, &status);
        self.m_response.status = status < 200 ? 0 : static_cast<int>(status);
    }
    return self.m_response.headers.size() > kMostHeaders ? 0 : count;
}

std::size_t HttpTransfer::takeBody(char *bytes, std::size_t /*size*/, std::size_t count, void *transfer)
{
    auto &self = *static_cast<HttpTransfer *>(transfer);
    self.m_response.body.append(bytes, count);
    return self.m_reading == Reading::Whole && self.m_response.body.size() > kMaxRecordBytes ? 0 : count;
}

} // namespace fenhao
