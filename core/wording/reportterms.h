#pragma once

#include "core/api/values/reportrequest.h"

#include <QCoreApplication>

namespace fenhao {

class ReportTerms
{
    Q_DECLARE_TR_FUNCTIONS(ReportTerms)

public:
    static QString titleOf(ReportKind kind);
    static QString purposeOf(ReportKind kind);
    static QString describe(const ReportRange &range);
};

} // namespace fenhao
