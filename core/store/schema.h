#pragma once

#include <QString>

namespace fenhao {

class Database;

/// Raised whenever a released Fenhao could not read what this one stores. docs/development.md has the steps.
inline constexpr int kWorkspaceFormat = 2;

/// These two run inside a write transaction. An upgrade of the tables is only one part of a migration.
void createSchema(Database &database);
void upgradeSchema(Database &database, int from);

/// Throws Failure if the file is no workspace, or is of a later format than this.
int formatOf(Database &database);
/// SQLite's header has a place for the kind of file, and a backup is told from a workspace by that.
void markAsBackup(Database &database, bool isBackup);
/// It only reads the file's first bytes. A backup of format 1 has no mark, and goes by its name.
bool isBackupFile(const QString &path);

} // namespace fenhao
