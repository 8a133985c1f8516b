#pragma once

#include "core/config/connections/connection.h"

#include <QSslConfiguration>

namespace fenhao {

/// Returns the text of a file that has certificates as PEM. Throws Failure.
QByteArray certificatesIn(const QString &path);

/// Verifies the server against the system's authorities, or against those in the connection's `ca_file`. Throws
/// Failure.
QSslConfiguration clientTls(const Connection &connection);
/// Returns nothing if the connection has no certificate. Throws Failure.
std::optional<QSslConfiguration> serverTls(const Connection &connection);
/// Both are PEM. Throws Failure.
QSslConfiguration serverTls(const QByteArray &certificates, const QByteArray &privateKey);

} // namespace fenhao
