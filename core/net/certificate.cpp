#include "core/net/certificate.h"

#include "core/base/result.h"

#include <QHostAddress>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QUrl>

#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include <memory>

namespace fenhao {

namespace {

void requireMade(bool succeeded)
{
    if (!succeeded)
        throw Failure(OwnCertificate::tr("no certificate could be made"));
}

QByteArray pemBy(const std::function<int(BIO *)> &write)
{
    const std::unique_ptr<BIO, decltype(&BIO_free)> memory(BIO_new(BIO_s_mem()), BIO_free);
    requireMade(memory && write(memory.get()) == 1);
    QByteArray text(static_cast<qsizetype>(BIO_ctrl_pending(memory.get())), '\0');
    requireMade(BIO_read(memory.get(), text.data(), static_cast<int>(text.size())) == text.size());
    return text;
}

void addExtension(X509 *certificate, int kind, const QByteArray &value)
{
    const std::unique_ptr<X509_EXTENSION, decltype(&X509_EXTENSION_free)> extension(
        X509V3_EXT_conf_nid(nullptr, nullptr, kind, value.constData()), X509_EXTENSION_free);
    requireMade(extension && X509_add_ext(certificate, extension.get(), -1) == 1);
}

} // namespace

OwnCertificate OwnCertificate::make(const QStringList &hosts)
{
    // It is trusted by its fingerprint, so an expiry would only make everyone accept a new one.
    constexpr int kValidDays = 20 * 365;
    const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"),
                                                                  EVP_PKEY_free);
    const std::unique_ptr<X509, decltype(&X509_free)> made(X509_new(), X509_free);
    requireMade(key && made);
    X509_NAME *name = X509_get_subject_name(made.get());
    requireMade(X509_set_version(made.get(), X509_VERSION_3) == 1 &&
                ASN1_INTEGER_set_uint64(X509_get_serialNumber(made.get()), QRandomGenerator::system()->generate64()) ==
                    1 &&
                X509_time_adj_ex(X509_getm_notBefore(made.get()), -1, 0, nullptr) != nullptr &&
                X509_time_adj_ex(X509_getm_notAfter(made.get()), kValidDays, 0, nullptr) != nullptr &&
                X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, reinterpret_cast<const unsigned char *>("Fenhao"),
                                           -1, -1, 0) == 1 &&
                X509_set_issuer_name(made.get(), name) == 1 && X509_set_pubkey(made.get(), key.get()) == 1);

    QByteArrayList names;
    for (const QString &host : hosts) {
        if (!QHostAddress(host).isNull())
            names << "IP:" + host.toLatin1();
        else if (const QByteArray encoded = QUrl::toAce(host); !encoded.isEmpty())
            names << "DNS:" + encoded;
    }
    addExtension(made.get(), NID_subject_alt_name, names.join(','));
    addExtension(made.get(), NID_basic_constraints, "critical,CA:FALSE");
    addExtension(made.get(), NID_ext_key_usage, "serverAuth");
    requireMade(X509_sign(made.get(), key.get(), EVP_sha256()) > 0);
    return {pemBy([&](BIO *out) { return PEM_write_bio_X509(out, made.get()); }), pemBy([&](BIO *out) {
                return PEM_write_bio_PrivateKey(out, key.get(), nullptr, nullptr, 0, nullptr, nullptr);
            })};
}

QString fingerprintOf(const QSslCertificate &certificate)
{
    return QString::fromLatin1(certificate.digest(QCryptographicHash::Sha256).toHex(':').toUpper());
}

bool isSameFingerprint(const QString &one, const QString &other)
{
    static const QRegularExpression separators(QStringLiteral(R"([:\s])"));
    return QString(one).remove(separators).compare(QString(other).remove(separators), Qt::CaseInsensitive) == 0;
}

} // namespace fenhao
