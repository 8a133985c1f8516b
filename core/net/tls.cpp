#include "core/net/tls.h"

#include "core/base/result.h"
#include "core/net/secrets.h"

#include <QSslKey>

namespace fenhao {
namespace {

QList<QSslCertificate> certificatesIn(const QString &path)
{
    QList<QSslCertificate> certificates = QSslCertificate::fromData(Secrets::contentsOf(path));
    if (certificates.isEmpty())
        throw Failure(Secrets::tr("%1 holds no certificate in PEM form").arg(path));
    return certificates;
}

} // namespace

QSslConfiguration clientTls(const Connection &connection)
{
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setPeerVerifyMode(QSslSocket::VerifyPeer);
    if (connection.has(Option::CaFile))
        tls.setCaCertificates(certificatesIn(connection.text(Option::CaFile)));
    return tls;
}

std::optional<QSslConfiguration> serverTls(const Connection &connection)
{
    if (!connection.has(Option::CertificateFile))
        return std::nullopt;
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setPeerVerifyMode(QSslSocket::VerifyNone); // Senders authenticate with their token.
    tls.setLocalCertificateChain(certificatesIn(connection.text(Option::CertificateFile)));
    tls.setPrivateKey(
        {Secrets::reveal(connection, Option::PrivateKey), tls.localCertificate().publicKey().algorithm()});
    if (tls.privateKey().isNull())
        throw Failure(Secrets::tr("the private key is not the certificate’s kind of key in PEM form"));
    return tls;
}

} // namespace fenhao
