#pragma once

#include <QDir>
#include <QString>

#include <string>

namespace fenhao {

/// The files that were imported, byte for byte, so that a bundle has its bills when the downloads are gone. Each is
/// named for its SHA-256, in a folder beside the workspace. In the workspace itself, a bill of gigabytes would have to
/// pass through the write-ahead log.
class KeptFiles
{
public:
    explicit KeptFiles(const QString &workspacePath);

    /// The file need not be there: a restored backup has none, and nor has a workspace of format 1.
    QString pathOf(const std::string &sha256) const;

    /// Moves `copy`, a complete copy on the same disk, into the folder. Throws Failure.
    void keep(const QString &copy, const std::string &sha256) const;
    void remove(const std::string &sha256) const;

private:
    QString m_workspacePath;
    QDir m_folder;
};

} // namespace fenhao
