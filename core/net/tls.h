#pragma once

#include "core/config/connections/connection.h"

#include <QSslConfiguration>

namespace fenhao {

/// Verifies the server against the system's authorities, or against those in the connection's `ca_file`.
/// Both throw Failure.
QSslConfiguration clientTls(const Connection &connection);
/// Empty where the connection has no certificate.
std::optional<QSslConfiguration> serverTls(const Connection &connection);

} // namespace fenhao
