#pragma once

#include <QDir>
#include <QLockFile>
#include <QTemporaryDir>

namespace fenhao {

/// A temporary folder that is removed with this object. A folder that a killed job has left behind is removed when the
/// next one is made in the same parent.
class ScratchFolder
{
public:
    explicit ScratchFolder(const QString &parent = QDir::tempPath());

    /// Returns an empty string if the folder was made.
    QString error() const { return m_folder.errorString(); }
    QString filePath(const QString &name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
    QLockFile m_lock;
};

/// A file that is built in a hidden folder beside its target, and renamed into place by publish(). SQLite's side files
/// are removed with that folder. It overwrites nothing. Throws Failure.
class DraftFile
{
public:
    explicit DraftFile(const QString &target);

    QString path() const { return m_folder.filePath(QStringLiteral("draft")); }
    const QString &target() const { return m_target; }

    void create() const;
    void publish() const;

private:
    void check(bool succeeded, const QString &cause) const;

    QString m_target;
    ScratchFolder m_folder;
};

} // namespace fenhao
