#pragma once

#include <QString>

namespace fenhao {

class Database;

/// Raised whenever a released Fenhao could not read what this one stores. docs/development.md has the steps.
inline constexpr int kWorkspaceFormat = 2;

/// Call createSchema() and upgradeSchema() inside a write transaction. upgradeSchema() is only one step of a migration:
/// see migrateWorkspace().
void createSchema(Database &database);
void upgradeSchema(Database &database, int from);

/// Throws Failure if the file is no workspace, or is of a later format than this.
int formatOf(Database &database);
/// Sets the file's `application_id`, which tells a backup from a workspace.
void markAsBackup(Database &database, bool isBackup);
/// Reads only the file's header. A backup of format 1 has no mark there, and is recognised by its extension.
bool isBackupFile(const QString &path);

} // namespace fenhao
