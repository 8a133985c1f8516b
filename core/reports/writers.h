#pragma once

#include "core/reports/reporting.h"

// Each function writes one kind of report. Only reports.cpp calls them.
namespace fenhao {

void writeStatement(const Reporting &report);
void writeDifferences(const Reporting &report);
void writeMatched(const Reporting &report);
void writeAgeing(const Reporting &report);
void writeRollForward(const Reporting &report);
void writeResolutions(const Reporting &report);
void writeExceptions(const Reporting &report);
void writeSample(const Reporting &report);
void writeQuarantine(const Reporting &report);
void writeAuditLog(const Reporting &report);
void writeMonthEnd(const Reporting &report);

} // namespace fenhao
