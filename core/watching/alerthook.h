#pragma once

#include "core/formats/config.h"
#include "core/store/alerttable.h"

#include <QCoreApplication>

namespace fenhao {

/// Posts to a webhook, as plain JSON or in a chat's own form. These wait, and throw Failure.
class AlertHook
{
    Q_DECLARE_TR_FUNCTIONS(AlertHook)

public:
    static void post(const Connection &webhook, const AlertNews &news, const Config &config, const QString &workspace);
    static void postTest(const Connection &webhook, const QString &workspace);
};

} // namespace fenhao
