#pragma once

#include "core/api/values/listquery.h"
#include "core/base/progress.h"
#include "core/print/tablewriter.h"

namespace fenhao {

class Workspace;

/// Writes every row of a list as the window shows it, page by page. Runs inside a read transaction.
Cover writeShownList(Workspace &workspace, const ShownList &list, const AuditStamp &act, TableWriter &writer,
                     const ProgressReport &progress);

/// Adds up the column of money that a list is about. Runs inside a read transaction.
Amounts sumList(Workspace &workspace, const ListQuery &query);

} // namespace fenhao
