#include "core/store/scratchfile.h"

#include "core/formats/result.h"

#include <QCoreApplication>

#include <unistd.h>

namespace fenhao {

qint64 ScratchFile::append(std::string_view bytes)
{
    if (!m_file.isOpen() && !m_file.open())
        fail(m_file.errorString());
    const qint64 offset = m_file.pos();
    if (m_file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) || !m_file.flush())
        fail(m_file.errorString());
    return offset;
}

void ScratchFile::read(qint64 offset, std::span<char> bytes) const
{
    // QFile has one position, which threads would have to take turns at.
    const ssize_t size = ::pread(m_file.handle(), bytes.data(), bytes.size(), offset);
    if (size != std::ssize(bytes))
        fail(qt_error_string(size < 0 ? errno : EIO));
}

void ScratchFile::fail(const QString &cause) const
{
    throw Failure(QCoreApplication::translate("Database", "scratch file %1: %2").arg(m_file.fileTemplate(), cause));
}

} // namespace fenhao
