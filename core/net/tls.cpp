#include "core/net/tls.h"

#include "core/base/result.h"
#include "core/net/secrets.h"

#include <QSslKey>

namespace fenhao {
QByteArray certificatesIn(const QString &path)
{
    QByteArray text = Secrets::contentsOf(path);
    if (QSslCertificate::fromData(text).isEmpty())
        throw Failure(Secrets::tr("%1 holds no certificate in PEM form").arg(path));
    return text;
}

QSslConfiguration clientTls(const Connection &connection)
{
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setPeerVerifyMode(QSslSocket::VerifyPeer);
    if (connection.has(Option::CaFile))
        tls.setCaCertificates(QSslCertificate::fromData(certificatesIn(connection.text(Option::CaFile))));
    return tls;
}

std::optional<QSslConfiguration> serverTls(const Connection &connection)
{
    if (!connection.has(Option::CertificateFile))
        return std::nullopt;
    return serverTls(certificatesIn(connection.text(Option::CertificateFile)),
                     Secrets::reveal(connection, Option::PrivateKey));
}

QSslConfiguration serverTls(const QByteArray &certificates, const QByteArray &privateKey)
{
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setPeerVerifyMode(QSslSocket::VerifyNone); // Clients authenticate with their token.
    tls.setLocalCertificateChain(QSslCertificate::fromData(certificates));
    tls.setPrivateKey({privateKey, tls.localCertificate().publicKey().algorithm()});
    if (tls.privateKey().isNull())
        throw Failure(Secrets::tr("the private key is not the certificate’s kind of key in PEM form"));
    return tls;
}

} // namespace fenhao
