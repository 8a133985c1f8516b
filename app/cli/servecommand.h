#pragma once

#include "app/cli/command.h"

#include <QSslConfiguration>

namespace fenhao {

class ServeCommand
{
    Q_DECLARE_TR_FUNCTIONS(ServeCommand)

public:
    static QList<Command> all();

private:
    static ExitStatus serve(const Arguments &given);
    static QSslConfiguration tlsFor(const Arguments &given, const QString &host);
};

} // namespace fenhao
