#pragma once

#include "core/base/zone.h"
#include "ui/detail/document.h"

#include <QCoreApplication>

namespace fenhao {

/// The drill-down of an audit entry.
class EntryDetail
{
    Q_DECLARE_TR_FUNCTIONS(EntryDetail)

public:
    static Detail of(const AuditEntry &entry, const Zone &zone);
};

} // namespace fenhao
