#pragma once

#include <QCoreApplication>
#include <QSslCertificate>
#include <QStringList>

namespace fenhao {

/// A server's certificate and its key, both as PEM.
struct OwnCertificate
{
    Q_DECLARE_TR_FUNCTIONS(OwnCertificate)

public:
    QByteArray certificate;
    QByteArray privateKey;

    /// Makes one that is signed by itself, for these host names and addresses. Throws Failure.
    static OwnCertificate make(const QStringList &hosts);
};

/// Returns the certificate's SHA-256, as browsers show it.
QString fingerprintOf(const QSslCertificate &certificate);
/// Letter case, colons and spaces make no difference.
bool isSameFingerprint(const QString &one, const QString &other);

} // namespace fenhao
