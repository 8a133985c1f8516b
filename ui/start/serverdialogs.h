#pragma once

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace fenhao {

class ServerDialogs
{
    Q_DECLARE_TR_FUNCTIONS(ServerDialogs)

public:
    // Each opens at once and deletes itself.

    static void askForAddress(QWidget *parent, const std::function<void(const QString &address)> &given);
    /// Asks whether to trust a certificate that no authority vouches for, and remembers it if so.
    static void askToAccept(const QString &address, const QString &fingerprint, QWidget *parent,
                            const std::function<void()> &accepted);
};

} // namespace fenhao
