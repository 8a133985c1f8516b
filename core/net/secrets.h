#pragma once

#include "core/config/connections/connection.h"

#include <QCoreApplication>

namespace fenhao {

/// Fetches secrets when a connection needs them. These wait, and throw a Failure that never holds the secret.
class Secrets
{
    Q_DECLARE_TR_FUNCTIONS(Secrets)

public:
    /// What a SecretName stands for. Any other text stands for itself.
    static QByteArray reveal(const QString &text);
    static QByteArray reveal(const Connection &connection, Option option) { return reveal(connection.text(option)); }

    static void keepInKeychain(const QString &name, const QString &secret);

    /// Of a key, a certificate or a secret.
    static QByteArray contentsOf(const QString &path);
};

} // namespace fenhao
