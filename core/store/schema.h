#pragma once

namespace fenhao {

class Database;

inline constexpr int kWorkspaceFormat = 1;

/// Lays out an empty file as a workspace.
void createSchema(Database &database);

/// Throws Failure, having written nothing, unless this is a workspace that this version can open.
void checkSchema(Database &database);

} // namespace fenhao
