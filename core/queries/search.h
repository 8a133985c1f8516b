#pragma once

#include "core/api/values/keyrow.h"
#include "core/api/values/search.h"
#include "core/store/tables/casetable.h"
#include "core/store/tables/quarantinetable.h"
#include "core/wording/typedtext.h"

namespace fenhao {

class Workspace;

/// findById() and findRoughly() run inside a transaction, and throw Failure. `id` is a payment, refund, order or
/// channel number, or a case's `#12`. Stray spaces and a backtick are ignored.
Hits findById(Workspace &workspace, const QString &id);
/// Looks for an amount and a time, or for last digits. It reads the records of that time, which takes a moment.
Hits findRoughly(Workspace &workspace, const Search &search, Instant now);
/// Whether findRoughly() would have anything to look for.
bool isRough(const Search &search);

/// Looks for each of a list of whole numbers.
Hits findListed(Workspace &workspace, const QStringList &numbers);

} // namespace fenhao
