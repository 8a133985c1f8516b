#pragma once

#include <QDir>
#include <QLockFile>
#include <QTemporaryDir>

namespace fenhao {

/// A temporary folder that goes when this does. What a killed job has left goes when the next is made in that place.
class ScratchFolder
{
public:
    /// In the system's folder for temporary files, unless another is given.
    explicit ScratchFolder(const QString &parent = QDir::tempPath());

    /// Empty if the folder was made.
    QString error() const { return m_folder.errorString(); }
    QString filePath(const QString &name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
    QLockFile m_lock;
};

/// A file that is made out of sight on the same disk, where SQLite's side files go with it. It overwrites nothing.
/// Throws Failure.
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
