#include "core/api/values/clientfile.h"

#include "core/base/result.h"

#include <QFileInfo>

namespace fenhao {

QString ClientFile::absolutePath() const
{
    // A path that came from a remote client is absolute already, by the rules of a system that may not be this one.
    return m_hostCopy.isEmpty() ? QFileInfo(m_path).absoluteFilePath() : m_path;
}

const QString &ClientFile::onHost() const
{
    if (!m_problem.isEmpty())
        throw Failure(m_problem);
    if (m_path.isEmpty())
        throw Failure(QCoreApplication::translate("ClientFile", "No file was named."));
    return m_hostCopy.isEmpty() ? m_path : m_hostCopy;
}

void ClientFile::setHostCopy(const QString &copy, const QString &problem)
{
    m_hostCopy = copy;
    m_problem = problem;
}

} // namespace fenhao
