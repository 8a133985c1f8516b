#include "core/net/sftpclient.h"

#include "core/base/result.h"
#include "core/net/secrets.h"

#include <QDir>

#include <curl/curl.h>

namespace fenhao {

SftpClient::SftpClient(const Connection &connection, ProgressReport progress)
    : m_connection(connection)
    , m_progress(std::move(progress))
    , m_handle(curl_easy_init(), curl_easy_cleanup)
{
    static_assert(sizeof m_cause >= CURL_ERROR_SIZE);
    const auto set = [this](CURLoption option, auto value) {
        // A setting that this libcurl lacks must not be passed over, least of all the host's key.
        if (const CURLcode code = curl_easy_setopt(m_handle.get(), option, value); code != CURLE_OK)
            check(code);
    };
    const long seconds =
        static_cast<long>(std::chrono::ceil<std::chrono::seconds>(connection.seconds(Option::Timeout)).count());
    const QByteArray password = Secrets::reveal(connection, Option::Password);
    set(CURLOPT_PROTOCOLS_STR, "sftp");
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_ERRORBUFFER, m_cause.data());
    set(CURLOPT_CONNECTTIMEOUT, seconds);
    set(CURLOPT_LOW_SPEED_LIMIT, 1L);
    set(CURLOPT_LOW_SPEED_TIME, seconds);
    set(CURLOPT_PROXY, "");
    set(CURLOPT_SSH_HOST_PUBLIC_KEY_SHA256,
        connection.text(Option::HostKey).remove(QLatin1String("SHA256:")).toLatin1().constData());
    set(CURLOPT_USERNAME, connection.text(Option::User).toUtf8().constData());
    // The ways of signing in are named, or libcurl would also offer the keys of this computer's account.
    if (connection.has(Option::KeyFile)) {
        set(CURLOPT_SSH_AUTH_TYPES, long{CURLSSH_AUTH_PUBLICKEY});
        set(CURLOPT_SSH_PRIVATE_KEYFILE, QFile::encodeName(connection.text(Option::KeyFile)).constData());
        set(CURLOPT_KEYPASSWD, password.constData());
    } else {
        set(CURLOPT_SSH_AUTH_TYPES, long{CURLSSH_AUTH_PASSWORD | CURLSSH_AUTH_KEYBOARD});
        set(CURLOPT_PASSWORD, password.constData());
    }
    set(CURLOPT_WRITEDATA, this);
    set(
        CURLOPT_WRITEFUNCTION, +[](char *bytes, std::size_t /*size*/, std::size_t count, void *client) {
            auto &self = *static_cast<SftpClient *>(client);
            return self.throws([&] { self.m_write({bytes, count}); }) ? 0 : count;
        });
    set(CURLOPT_NOPROGRESS, 0L);
    set(CURLOPT_XFERINFODATA, this);
    set(
        CURLOPT_XFERINFOFUNCTION, +[](void *client, curl_off_t total, curl_off_t done, curl_off_t, curl_off_t) {
            auto &self = *static_cast<SftpClient *>(client);
            return self.throws([&] { self.m_progress(done, total); }) ? 1 : 0;
        });
}

QStringList SftpClient::names()
{
    constexpr qsizetype kMostListingMiB = 4;
    QByteArray listing;
    check(perform(urlOf({}), Wanted::Names, [&listing](std::string_view bytes) {
        if (listing.append(bytes).size() > kMostListingMiB * 1024 * 1024)
            throw Failure(tr("the folder’s list of names is longer than %1 MiB").arg(kMostListingMiB));
    }));
    QStringList all = QString::fromUtf8(listing).split(u'\n', Qt::SkipEmptyParts);
    const QString pattern = m_connection.text(Option::Pattern);
    all.removeIf([&pattern](const QString &name) {
        return name.startsWith(u'.') || name.contains(u'/') || !QDir::match(pattern, name);
    });
    all.sort();
    return all;
}

std::optional<SftpClient::Stamp> SftpClient::stampOf(const QString &name)
{
    const int code = perform(urlOf(name), Wanted::Stamp, [](std::string_view) {});
    if (code == CURLE_REMOTE_FILE_NOT_FOUND || code == CURLE_REMOTE_ACCESS_DENIED || code == CURLE_SSH)
        return std::nullopt;
    check(code);
    curl_off_t bytes = 0;
    curl_off_t seconds = 0;
    curl_easy_getinfo(m_handle.get(), CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &bytes);
    curl_easy_getinfo(m_handle.get(), CURLINFO_FILETIME_T, &seconds);
    return bytes > 0 ? std::optional(Stamp{bytes, Instant(std::chrono::seconds(seconds))}) : std::nullopt;
}

void SftpClient::download(const QString &name, const WriteBytes &write)
{
    check(perform(urlOf(name), Wanted::Bytes, write));
}

QUrl SftpClient::urlOf(const QString &name) const
{
    QUrl url = QUrl(m_connection.text(Option::Url)).adjusted(QUrl::StripTrailingSlash);
    url.setPath((url.path() == u"/" ? QString() : url.path()) + u'/' + name, QUrl::DecodedMode);
    return url;
}

int SftpClient::perform(const QUrl &url, Wanted wanted, const WriteBytes &write)
{
    m_write = write;
    curl_easy_setopt(m_handle.get(), CURLOPT_URL, url.toEncoded().constData());
    curl_easy_setopt(m_handle.get(), CURLOPT_DIRLISTONLY, wanted == Wanted::Names ? 1L : 0L);
    curl_easy_setopt(m_handle.get(), CURLOPT_NOBODY, wanted == Wanted::Stamp ? 1L : 0L);
    curl_easy_setopt(m_handle.get(), CURLOPT_FILETIME, wanted == Wanted::Stamp ? 1L : 0L);
    const CURLcode code = curl_easy_perform(m_handle.get());
    if (m_thrown)
        std::rethrow_exception(std::exchange(m_thrown, {}));
    return code;
}

void SftpClient::check(int code) const
{
    if (code != CURLE_OK)
        throw Failure(QString::fromUtf8(m_cause.front() != '\0' ? m_cause.data()
                                                                : curl_easy_strerror(static_cast<CURLcode>(code))));
}

bool SftpClient::throws(const std::function<void()> &work)
{
    try {
        work();
        return false;
    } catch (const std::exception &) {
        m_thrown = std::current_exception();
        return true;
    }
}

} // namespace fenhao
