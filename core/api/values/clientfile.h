#pragma once

#include <QString>

namespace fenhao {

/// A file on the computer of whoever makes a call. Only its name and its bytes reach the host, so no call can make the
/// host open a file of the host's own. Where the two share a process, the host uses the file in place.
class ClientFile
{
public:
    ClientFile(QString path = {})
        : m_path(std::move(path))
    {}

    /// Returns what to call it in messages and in the audit log.
    const QString &path() const { return m_path; }
    QString absolutePath() const;
    /// Returns where the host reads or writes its bytes. Throws Failure if the client could not read them.
    const QString &onHost() const;

    /// A server calls this with the path of its copy of the file's bytes, or with the reason why none were transferred.
    void setHostCopy(const QString &copy, const QString &problem = {});

private:
    QString m_path;
    QString m_hostCopy;
    QString m_problem;
};

/// A client's file that the host reads.
struct Upload : ClientFile
{
    using ClientFile::ClientFile;
};

/// A client's file that the host writes, replacing any file of that name.
struct Download : ClientFile
{
    using ClientFile::ClientFile;
};

/// A client's file that the host writes, unless a file of that name exists.
struct NewDownload : ClientFile
{
    using ClientFile::ClientFile;
};

/// A path on the host's own computer, such as that of an archive, which the workspace has to go on reading.
struct HostPath
{
    QString path;
};

} // namespace fenhao
