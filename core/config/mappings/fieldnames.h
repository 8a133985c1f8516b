#pragma once

#include "core/config/mappings/mapping.h"

#include <QCoreApplication>
#include <QString>

namespace fenhao {

/// What people call an event's fields, and the targets of a mapping.
class FieldNames
{
    Q_DECLARE_TR_FUNCTIONS(FieldNames)

public:
    static QString title(Field field);
    static QString title(ColumnTarget target);
    /// Returns the title in the window, and at the terminal the name that JSON has for it.
    static QString inMessage(ColumnTarget target);
};

} // namespace fenhao
