#pragma once

#include <QCoreApplication>

#include <map>
#include <memory>

struct evp_pkey_st;

namespace fenhao {

/// Signs and verifies with SHA-256 and PKCS #1 v1.5. Signatures are in base64.
class RsaKey
{
    Q_DECLARE_TR_FUNCTIONS(RsaKey)

public:
    /// The functions that read keys accept PEM, or the bare base64 that Alipay's tools give, and throw Failure.
    static RsaKey privateKey(const QByteArray &text);
    /// The file may hold a public key or a certificate.
    static RsaKey publicKeyIn(const QString &path);
    /// Returns every key in a file. A certificate's is listed under its serial, as serialOf() writes it, and a bare key
    /// under an empty serial.
    static std::multimap<QByteArray, RsaKey> publicKeysIn(const QString &path);
    /// A certificate's serial in hexadecimal, in one spelling whatever its letter case, colons and leading zeros.
    static QByteArray serialOf(QByteArray hex);

    QByteArray sign(QByteArrayView message) const;
    bool verifies(QByteArrayView message, const QByteArray &signature) const;

private:
    RsaKey(const QByteArray &text, int selection);
    static RsaKey publicKey(const QByteArray &text, const QString &path);

    std::shared_ptr<evp_pkey_st> m_key;
};

} // namespace fenhao
