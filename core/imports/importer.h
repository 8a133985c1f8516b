#pragma once

#include "core/api/values/importing.h"
#include "core/api/values/readoptions.h"
#include "core/api/values/suggestion.h"
#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/config/mappings/mapping.h"
#include "core/imports/effect.h"
#include "core/store/tables/importtable.h"
#include "core/store/tables/proposaltable.h"

#include <set>

namespace fenhao {

class Workspace;

/// A bill that Fenhao has fetched from the channel itself needs no second person.
enum class Provenance : std::uint8_t { Given, FromChannel };

/// Checks that each file is complete and leaves its rows in the inbox, from which the engine files them. Works in any
/// process, in short transactions of its own. A file that fails leaves nothing behind, and neither does a cancelled
/// job.
std::vector<Result<Imported>> importFiles(Workspace &workspace, const std::vector<ImportRequest> &requests,
                                          const AuditStamp &act, const ProgressReport &progress = {},
                                          Provenance provenance = Provenance::Given);

/// Returns what importFiles() would do, and changes nothing. The draft counts as if it were saved.
/// Runs inside a transaction.
ImportTrial tryImport(Workspace &workspace, const std::vector<ImportRequest> &requests, const ImportDraft &draft,
                      const AuditStamp &act, const ProgressReport &progress = {});

// The functions below run inside a write transaction. `checker` is the second person who approved.

/// Makes a held import count.
void releaseImport(Workspace &workspace, std::int64_t id, const AuditStamp &act, const QString &checker);
/// Records a person's declaration that the day had no trades, for a channel that gives no file for such a day. If the
/// day has enough trades to need a second person, this only proposes it, and returns the proposal's number.
std::optional<std::int64_t> declareQuietDay(Workspace &workspace, const DayKey &day, const AuditStamp &act);
void recordQuietDay(Workspace &workspace, const DayKey &day, const AuditStamp &act, const QString &checker = {});

} // namespace fenhao
