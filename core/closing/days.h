#pragma once

#include "core/api/values/dayrow.h"
#include "core/api/values/totals.h"
#include "core/store/tables/comparisontable.h"
#include "core/store/tables/withdrawaltable.h"

#include <QCoreApplication>

namespace fenhao {

class Workspace;

/// readDay() and readDays() run inside a transaction. The list is sorted by date.
DayRow readDay(Workspace &workspace, const DayKey &day, Instant now);
Page<DayRow> readDays(Workspace &workspace, const Scope &scope, DayList which, const PageRequest &request, Instant now);

/// Each side's total for one day, as a close's audit entry has it.
std::string sealedTotals(const Totals &books, const std::string &channel);
std::map<Currency, PerSide<Minor>> parseSealedTotals(const QString &text);

/// The functions below run inside a write transaction, and throw Failure. `comparisonId` is the comparison that the
/// person saw. Where closing takes a second person, askToClose() only proposes it, and returns no seal.
std::optional<Seal> askToClose(Workspace &workspace, const DayKey &day, std::int64_t comparisonId, const QString &note,
                               const AuditStamp &act);
Seal closeDay(Workspace &workspace, const DayKey &day, std::int64_t comparisonId, const QString &note,
              const AuditStamp &act, const QString &checker = {});
void reopenDay(Workspace &workspace, const DayKey &day, const QString &note, const AuditStamp &act);

} // namespace fenhao
