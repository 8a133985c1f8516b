#pragma once

#include "core/api/values/notification.h"

#include <QCoreApplication>

namespace fenhao {

class NotificationText
{
    Q_DECLARE_TR_FUNCTIONS(NotificationText)

public:
    static QString of(const Notification &notification);
};

} // namespace fenhao
