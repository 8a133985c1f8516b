#pragma once

#include "core/reports/reports.h"
#include "tests/support/steppedworkspace.h"

namespace fenhao::test {

QString textOf(const Value &value);
/// A line for each row of a table, with `|` between these columns, or between all of them.
QStringList rowsOf(const Printout &printout, std::size_t table, const QStringList &columns = {});
QStringList rowsOf(const Printout &printout, const QString &title, const QStringList &columns = {});
/// With every row, as of the bench's clock.
Printout printed(SteppedWorkspace &stepped, const ReportRequest &request);

inline QStringList listed(SteppedWorkspace &stepped, const ReportRequest &request, const QStringList &columns,
                          std::size_t table = 0)
{
    return rowsOf(printed(stepped, request), table, columns);
}

} // namespace fenhao::test
