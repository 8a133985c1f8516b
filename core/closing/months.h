#pragma once

#include "core/api/values/month.h"

namespace fenhao {

class Workspace;

/// Returns each month in the scope that has a channel's statements, the latest first. Runs inside a transaction.
std::vector<MonthRow> readMonths(Workspace &workspace, const Scope &scope, Instant now);

/// The functions below run inside a write transaction, and throw Failure. `seenFigures` are the month's as the person
/// saw them. Where closing takes a second person, askToCloseMonth() only proposes it, and returns no seal.
std::optional<Seal> askToCloseMonth(Workspace &workspace, const MonthKey &month, const std::string &seenFigures,
                                    const QString &note, const AuditStamp &act);
Seal closeMonth(Workspace &workspace, const MonthKey &month, const std::string &seenFigures, const QString &note,
                const AuditStamp &act, const QString &checker = {});
void reopenMonth(Workspace &workspace, const MonthKey &month, const QString &note, const AuditStamp &act);

} // namespace fenhao
