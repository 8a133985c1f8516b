#include "core/client/serverlink.h"

#include "core/base/audience.h"
#include "core/net/certificate.h"

#include <QCryptographicHash>
#include <QFile>
#include <QHostAddress>
#include <QScopeGuard>
#include <QSslKey>

#include <curl/curl.h>

namespace fenhao {

/// A connection, and the one request that is using it.
class ServerLink::Line
{
public:
    Line(const QString &address, const Trust &trust)
        : m_address(address)
        , m_trust(trust)
    {}

    /// With a `pinnedKey`, the server must have that key, and need have no authority.
    HttpResponse send(const Message &message, const QByteArray &pinnedKey)
    {
        begin(message.path, pinnedKey.isEmpty());
        m_message = &message;
        m_response = {};
        curl_slist *headers = curl_slist_append(nullptr, "Content-Type: application/json");
        const auto release = qScopeGuard([&headers] { curl_slist_free_all(headers); });
        for (const auto &[name, value] : message.headers)
            headers = curl_slist_append(headers, QByteArray(name + ": " + value).constData());
        set(CURLOPT_HTTPHEADER, headers);
        if (!pinnedKey.isEmpty())
            set(CURLOPT_PINNEDPUBLICKEY, pinnedKey.constData());
        set(CURLOPT_ACCEPT_ENCODING, "gzip");
        set(CURLOPT_LOW_SPEED_LIMIT, message.patience.count() > 0 ? 1L : 0L);
        set(CURLOPT_LOW_SPEED_TIME, static_cast<long>(message.patience.count()));
        set(CURLOPT_WRITEFUNCTION, takeBody);
        set(CURLOPT_WRITEDATA, this);
        if (message.upload != nullptr) {
            set(CURLOPT_UPLOAD, 1L);
            set(CURLOPT_INFILESIZE_LARGE, static_cast<curl_off_t>(message.upload->size()));
            set(CURLOPT_READFUNCTION, giveBody);
            set(CURLOPT_READDATA, this);
        } else if (!message.body.empty()) {
            set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(message.body.size()));
            set(CURLOPT_POSTFIELDS, message.body.data());
        }
        set(CURLOPT_CUSTOMREQUEST, message.method);
        if (const CURLcode code = run(message.check); code != CURLE_OK)
            refuse(code);
        m_response.status = static_cast<int>(number(CURLINFO_RESPONSE_CODE));
        for (curl_header *header = nullptr;
             (header = curl_easy_nextheader(m_easy.get(), CURLH_HEADER, -1, header)) != nullptr;)
            m_response.headers[QByteArray(header->name).toLower()] = header->value;
        return std::move(m_response);
    }

    /// Shakes hands and sends nothing. Returns the certificate, which is null if it had to verify and did not.
    QSslCertificate meet(bool mustVerify, const std::function<void()> &check)
    {
        begin("/", mustVerify);
        set(CURLOPT_CONNECT_ONLY, 1L);
        set(CURLOPT_CERTINFO, 1L);
        const CURLcode code = run(check);
        if (code == CURLE_PEER_FAILED_VERIFICATION && mustVerify)
            return QSslCertificate();
        curl_certinfo *chain = nullptr;
        if (code == CURLE_OK && curl_easy_getinfo(m_easy.get(), CURLINFO_CERTINFO, &chain) == CURLE_OK &&
            chain->num_of_certs > 0) {
            for (const curl_slist *field = *chain->certinfo; field != nullptr; field = field->next) {
                if (const QByteArray text(field->data); text.startsWith("Cert:"))
                    return QSslCertificate(text.mid(text.indexOf(':') + 1));
            }
        }
        refuse(code);
    }

private:
    void set(CURLoption option, auto value) { curl_easy_setopt(m_easy.get(), option, value); }

    long number(CURLINFO which) const
    {
        long value = 0;
        curl_easy_getinfo(m_easy.get(), which, &value);
        return value;
    }

    void begin(const std::string &path, bool mustVerify)
    {
        curl_easy_reset(m_easy.get());
        m_cause = {};
        set(CURLOPT_URL, (m_address.toStdString() + path).c_str());
        set(CURLOPT_PROTOCOLS_STR, "https");
        set(CURLOPT_HTTP_VERSION, long{CURL_HTTP_VERSION_1_1});
        set(CURLOPT_NOSIGNAL, 1L);
        set(CURLOPT_CONNECTTIMEOUT, 10L);
        // These find a connection that has died while a long job is awaited.
        set(CURLOPT_TCP_KEEPALIVE, 1L);
        set(CURLOPT_TCP_KEEPIDLE, 10L);
        set(CURLOPT_TCP_KEEPINTVL, 3L);
        set(CURLOPT_ERRORBUFFER, m_cause.data());
        set(CURLOPT_SSL_VERIFYPEER, mustVerify ? 1L : 0L);
        set(CURLOPT_SSL_VERIFYHOST, mustVerify ? 2L : 0L);
        if (const QString host = QUrl(m_address).host(); host == u"localhost" || QHostAddress(host).isLoopback())
            set(CURLOPT_NOPROXY, "*");
        // Loading the system's authorities takes longer than the handshake.
        if (!mustVerify || !m_trust.caFile.isEmpty()) {
            const QByteArray caFile = QFile::encodeName(m_trust.caFile);
            set(CURLOPT_CAINFO, mustVerify ? caFile.constData() : nullptr);
            set(CURLOPT_CAPATH, static_cast<const char *>(nullptr));
        } else {
            set(CURLOPT_SSL_OPTIONS, long{CURLSSLOPT_NATIVE_CA});
        }
    }

    CURLcode run(const std::function<void()> &check)
    {
        constexpr int kPollMs = 100;
        curl_multi_add_handle(m_multi.get(), m_easy.get());
        const auto detach = qScopeGuard([this] { curl_multi_remove_handle(m_multi.get(), m_easy.get()); });
        for (int running = 0; curl_multi_perform(m_multi.get(), &running) == CURLM_OK && running > 0;) {
            if (check)
                check();
            curl_multi_poll(m_multi.get(), nullptr, 0, kPollMs, nullptr);
        }
        if (m_thrown)
            std::rethrow_exception(std::exchange(m_thrown, {}));
        int left = 0;
        const CURLMsg *ended = curl_multi_info_read(m_multi.get(), &left);
        return ended != nullptr ? ended->data.result : CURLE_FAILED_INIT;
    }

    [[noreturn]] void refuse(CURLcode code) const
    {
        if (code == CURLE_PEER_FAILED_VERIFICATION || code == CURLE_SSL_PINNEDPUBKEYNOTMATCH)
            throw Failure({}, ErrorCode::NeedsConsent);
        const QString cause =
            QString::fromUtf8(code == CURLE_SSL_CACERT_BADFILE ? m_cause.data() : curl_easy_strerror(code));
        const QString text = tr("%1 cannot be reached: %2.").arg(m_address, cause);
        if (number(CURLINFO_REQUEST_SIZE) > 0)
            throw CutOff(text, ErrorCode::Unreachable);
        throw Failure(text, ErrorCode::Unreachable);
    }

    // An exception must not pass through libcurl, so these two keep it for run().
    static std::size_t takeBody(char *bytes, std::size_t /*size*/, std::size_t count, void *line)
    {
        auto &self = *static_cast<Line *>(line);
        try {
            if (self.m_message->takeBody && self.number(CURLINFO_RESPONSE_CODE) == 200)
                self.m_message->takeBody({bytes, count});
            else
                self.m_response.body.append(bytes, count);
            return count;
        } catch (const std::exception &) {
            self.m_thrown = std::current_exception();
            return 0;
        }
    }

    static std::size_t giveBody(char *bytes, std::size_t /*size*/, std::size_t count, void *line)
    {
        auto &self = *static_cast<Line *>(line);
        QIODevice &file = *self.m_message->upload;
        const qint64 read = file.read(bytes, static_cast<qint64>(count));
        if (read >= 0)
            return static_cast<std::size_t>(read);
        self.m_thrown = std::make_exception_ptr(Failure(file.errorString()));
        return CURL_READFUNC_ABORT;
    }

    const QString &m_address;
    const Trust &m_trust;
    const Message *m_message = nullptr;
    HttpResponse m_response;
    std::exception_ptr m_thrown;
    std::array<char, CURL_ERROR_SIZE> m_cause{};
    /// The connection belongs to the multi handle, which also lets a request be abandoned at any moment.
    std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> m_multi{curl_multi_init(), curl_multi_cleanup};
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> m_easy{curl_easy_init(), curl_easy_cleanup};
};

ServerLink::ServerLink(QString address, Trust trust)
    : m_address(std::move(address))
    , m_trust(std::move(trust))
{}

ServerLink::~ServerLink() = default;

HttpResponse ServerLink::send(const Message &message)
{
    try {
        const QByteArray key = pinnedKey(message.check);
        std::unique_ptr<Line> line = takeLine();
        HttpResponse response = line->send(message, key);
        const std::scoped_lock lock(m_mutex);
        m_idleLines.push_back(std::move(line));
        return response;
    } catch (const Failure &failure) {
        if (failure.code() != ErrorCode::NeedsConsent)
            throw;
        throw Failure(tr("The certificate of %1 is not one that you have accepted, and no authority vouches for it. "
                         "Its fingerprint is %2.")
                              .arg(m_address, fingerprintOf(Line(m_address, m_trust).meet(false, message.check))) +
                          optionHint("FENHAO_FINGERPRINT"),
                      ErrorCode::NeedsConsent);
    }
}

QString ServerLink::unknownFingerprint()
{
    return Line(m_address, m_trust).meet(true, {}).isNull() ? fingerprintOf(Line(m_address, m_trust).meet(false, {}))
                                                            : QString();
}

/// libcurl can insist on a key, but not on a certificate. So the key is taken from a certificate with the right
/// fingerprint.
QByteArray ServerLink::pinnedKey(const std::function<void()> &check)
{
    std::unique_lock lock(m_mutex);
    if (m_pinnedKey || m_trust.fingerprint.isEmpty())
        return m_pinnedKey.value_or(QByteArray());
    lock.unlock();
    const QSslCertificate certificate = Line(m_address, m_trust).meet(false, check);
    if (!isSameFingerprint(fingerprintOf(certificate), m_trust.fingerprint))
        return {};
    lock.lock();
    return m_pinnedKey.emplace(
        "sha256//" + QCryptographicHash::hash(certificate.publicKey().toDer(), QCryptographicHash::Sha256).toBase64());
}

std::unique_ptr<ServerLink::Line> ServerLink::takeLine()
{
    const std::scoped_lock lock(m_mutex);
    if (m_idleLines.empty())
        return std::make_unique<Line>(m_address, m_trust);
    std::unique_ptr<Line> line = std::move(m_idleLines.back());
    m_idleLines.pop_back();
    return line;
}

} // namespace fenhao
