#include "core/sorting/scratchfile.h"

#include "core/base/platform/files.h"
#include "core/base/result.h"

#include <QCoreApplication>

namespace fenhao {
namespace {

// Writes are buffered to this size, as the page cache stores and frees one large aligned write much faster than many
// small ones.
constexpr std::size_t kWriteBytes = std::size_t{256} * 1024;

} // namespace

qint64 ScratchFile::append(std::string_view bytes)
{
    const qint64 offset = m_written + std::ssize(m_unwritten);
    m_unwritten += bytes;
    if (m_unwritten.size() >= kWriteBytes)
        write(kWriteBytes);
    return offset;
}

void ScratchFile::finish()
{
    if (!m_unwritten.empty())
        write(m_unwritten.size());
}

void ScratchFile::write(std::size_t bytes)
{
    const auto size = static_cast<qint64>(bytes);
    if ((!m_file.isOpen() && !m_file.open()) || m_file.write(m_unwritten.data(), size) != size || !m_file.flush())
        fail(m_file.errorString());
    m_descriptor = m_file.handle();
    m_unwritten.erase(0, bytes);
    m_written += size;
}

void ScratchFile::read(qint64 offset, std::span<char> bytes) const
{
    if (const QString cause = readAt(m_descriptor, offset, bytes); !cause.isEmpty())
        fail(cause);
}

void ScratchFile::fail(const QString &cause) const
{
    throw Failure(QCoreApplication::translate("Database", "scratch file %1: %2").arg(m_file.fileTemplate(), cause));
}

} // namespace fenhao
