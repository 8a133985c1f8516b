#pragma once

#include <QString>

#include <optional>

namespace fenhao {

/// Makes SQLite's locks outlive the closing of any descriptor that is not SQLite's own. Call it before SQLite opens a
/// file.
///
/// SQLite takes POSIX locks, and a process loses all of those on a file as soon as it closes any descriptor of that
/// file. Another program then takes the workspace for unused, and deletes its log. Feeds, imports and libraries open
/// whatever file they are pointed at, so the locks are moved to a descriptor that no other code has.
void protectSqliteLocks();

} // namespace fenhao
