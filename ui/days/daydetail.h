#pragma once

#include "core/api/values/dayrow.h"
#include "core/base/zone.h"
#include "ui/detail/document.h"

#include <QCoreApplication>

namespace fenhao {

/// The drill-down of a channel's day.
class DayDetail
{
    Q_DECLARE_TR_FUNCTIONS(DayDetail)

public:
    static Detail of(const DayRow &row, const Zone &zone, Instant now);

private:
    static void addLinks(Document &body, const DayRow &row);
    static void addFigures(Document &body, const Comparison &comparison);
    static void addLiveTotals(Document &body, const Totals &books);
    static void addFiles(Document &body, const DayRow &row);
    static void addHistory(Document &body, const DayRow &row, const Zone &zone, Instant now);
};

} // namespace fenhao
