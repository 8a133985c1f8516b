#include "core/net/rsakey.h"

#include "core/base/result.h"
#include "core/net/secrets.h"

#include <QSslCertificate>
#include <QSslKey>

#include <openssl/decoder.h>
#include <openssl/err.h>
#include <openssl/evp.h>

namespace fenhao {
namespace {

using Digest = std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)>;

const unsigned char *bytesOf(QByteArrayView view)
{
    return reinterpret_cast<const unsigned char *>(view.data());
}

std::size_t sizeOf(QByteArrayView view)
{
    return static_cast<std::size_t>(view.size());
}

} // namespace

RsaKey::RsaKey(const QByteArray &text, int selection)
{
    const QByteArray encoded = text.contains("-----BEGIN") ? text : QByteArray::fromBase64(text);
    const unsigned char *data = bytesOf(encoded);
    std::size_t size = sizeOf(encoded);
    EVP_PKEY *key = nullptr;
    const std::unique_ptr<OSSL_DECODER_CTX, decltype(&OSSL_DECODER_CTX_free)> decoder(
        OSSL_DECODER_CTX_new_for_pkey(&key, nullptr, nullptr, "RSA", selection, nullptr, nullptr),
        OSSL_DECODER_CTX_free);
    if (OSSL_DECODER_from_data(decoder.get(), &data, &size) == 1)
        m_key.reset(key, EVP_PKEY_free);
    ERR_clear_error();
}

RsaKey RsaKey::privateKey(const QByteArray &text)
{
    RsaKey key(text, EVP_PKEY_KEYPAIR);
    if (!key.m_key || key.sign({}).isEmpty())
        throw Failure(tr("the private key is not an RSA private key, or it has a passphrase"));
    return key;
}

RsaKey RsaKey::publicKeyIn(const QString &path)
{
    return publicKey(Secrets::contentsOf(path), path);
}

std::multimap<QByteArray, RsaKey> RsaKey::publicKeysIn(const QString &path)
{
    const QByteArray text = Secrets::contentsOf(path);
    std::multimap<QByteArray, RsaKey> keys;
    // Bare base64 has no BEGIN line, and is read as one key.
    for (qsizetype start = std::max<qsizetype>(0, text.indexOf("-----BEGIN")); start >= 0;) {
        const qsizetype next = text.indexOf("-----BEGIN", start + 1);
        const QByteArray block = text.mid(start, next < 0 ? -1 : next - start) + '\n';
        keys.emplace(serialOf(QSslCertificate(block).serialNumber()), publicKey(block, path));
        start = next;
    }
    return keys;
}

QByteArray RsaKey::serialOf(QByteArray hex)
{
    hex = hex.replace(":", "").toUpper();
    while (hex.size() > 1 && hex.startsWith('0'))
        hex.remove(0, 1);
    return hex;
}

RsaKey RsaKey::publicKey(const QByteArray &text, const QString &path)
{
    RsaKey key(text.contains("BEGIN CERTIFICATE") ? QSslCertificate(text).publicKey().toPem() : text,
               EVP_PKEY_PUBLIC_KEY);
    if (!key.m_key)
        throw Failure(tr("%1 is neither an RSA public key nor a certificate").arg(path));
    return key;
}

QByteArray RsaKey::sign(QByteArrayView message) const
{
    const Digest digest(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    QByteArray signature(EVP_PKEY_get_size(m_key.get()), '\0');
    std::size_t size = sizeOf(signature);
    const bool made = EVP_DigestSignInit(digest.get(), nullptr, EVP_sha256(), nullptr, m_key.get()) == 1 &&
                      EVP_DigestSign(digest.get(), reinterpret_cast<unsigned char *>(signature.data()), &size,
                                     bytesOf(message), sizeOf(message)) == 1;
    ERR_clear_error();
    return made ? signature.toBase64() : QByteArray();
}

bool RsaKey::verifies(QByteArrayView message, const QByteArray &signature) const
{
    const Digest digest(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    const QByteArray decoded = QByteArray::fromBase64(signature);
    const bool good =
        EVP_DigestVerifyInit(digest.get(), nullptr, EVP_sha256(), nullptr, m_key.get()) == 1 &&
        EVP_DigestVerify(digest.get(), bytesOf(decoded), sizeOf(decoded), bytesOf(message), sizeOf(message)) == 1;
    ERR_clear_error();
    return good;
}

} // namespace fenhao
