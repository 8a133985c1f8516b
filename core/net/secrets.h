#pragma once

#include "core/config/connections/connection.h"

#include <QCoreApplication>

namespace fenhao {

/// Fetches secrets when a connection needs them. Its functions block, and throw a Failure that never holds the secret.
class Secrets
{
    Q_DECLARE_TR_FUNCTIONS(Secrets)

public:
    /// Returns the secret that `text` names, if it is a SecretName, and otherwise `text` itself.
    static QByteArray reveal(const QString &text);
    static QByteArray reveal(const Connection &connection, Option option) { return reveal(connection.text(option)); }

    static void keepInKeychain(const QString &name, const QString &secret);

    /// Reads a file that holds a key, a certificate or a secret.
    static QByteArray contentsOf(const QString &path);
};

} // namespace fenhao
