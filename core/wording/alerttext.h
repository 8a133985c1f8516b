#pragma once

#include "core/api/values/alert.h"
#include "core/config/config.h"

#include <QCoreApplication>

namespace fenhao {

/// An alert in words, the same in a banner, a notification, a terminal and a chat.
class AlertText
{
    Q_DECLARE_TR_FUNCTIONS(AlertText)

public:
    static QString of(const Alert &alert, const Config &config, Instant now);
    static QString cleared(const Alert &alert);

private:
    static QString silence(const Alert &alert, const Config &config);
    static QString gap(const Alert &alert, const Config &config);
};

} // namespace fenhao
