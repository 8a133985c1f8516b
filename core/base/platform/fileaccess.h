#pragma once

#include <QFileDevice>
#include <QString>

namespace fenhao {

/// Keeps others out of a file that is, or will be, at `place`, since Fenhao's files hold payers' details and the
/// revenue. It is its owner's alone, unless the folder is set up for sharing. On Linux that takes the setgid bit or a
/// default ACL, and the group then gets what it has on the folder. On Windows, the accounts and groups that the folder
/// names keep their rights, and those that every account belongs to lose theirs.
///
/// A failure is ignored: a disk that has no permissions, such as a FAT stick, can still take the file.
void restrictAccess(QFileDevice &file, const QString &place);

/// Keeps out even those who share the file's folder.
void restrictToOwner(const QString &path);

/// Makes a folder, unless it exists, that admits those who may use a file at `place`.
void makeRestrictedFolder(const QString &path, const QString &place);

} // namespace fenhao
