#pragma once

#include "core/config/connections/connection.h"

#include <QSslConfiguration>

namespace fenhao {

/// Verifies the server against the system's authorities, or against those in the connection's `ca_file`. Throws
/// Failure.
QSslConfiguration clientTls(const Connection &connection);
/// Returns nothing if the connection has no certificate. Throws Failure.
std::optional<QSslConfiguration> serverTls(const Connection &connection);

} // namespace fenhao
