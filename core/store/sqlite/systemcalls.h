#pragma once

namespace fenhao {

/// Replaces those of SQLite's calls to the system that would put a workspace at risk. Call it once, before SQLite opens
/// a file.
void replaceSqliteSystemCalls();

} // namespace fenhao
