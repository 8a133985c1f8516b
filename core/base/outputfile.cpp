#include "core/base/outputfile.h"

#include "core/base/platform/fileaccess.h"
#include "core/base/result.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace fenhao {

OutputFile::OutputFile(const QString &path)
    : m_file(path)
{
    if (!m_file.open(QIODevice::WriteOnly))
        refuse(m_file.errorString());
    restrictAccess(m_file, path);
}

void OutputFile::write(std::string_view bytes)
{
    m_hash.add(bytes);
    if (m_file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        refuse(m_file.errorString());
}

WriteBytes OutputFile::writer()
{
    return [this](std::string_view bytes) { write(bytes); };
}

void OutputFile::commit()
{
    if (!m_file.flush() || !m_file.commit())
        refuse(m_file.errorString());
}

void OutputFile::refuse(const QString &cause) const
{
    throw Failure(QCoreApplication::translate("OutputFile", "%1 cannot be written: %2").arg(m_file.fileName(), cause));
}

void requireAbsent(const QString &path)
{
    if (QFileInfo::exists(path))
        throw Failure(QCoreApplication::translate("OutputFile", "%1 already exists, and was left as it is").arg(path));
}

} // namespace fenhao
