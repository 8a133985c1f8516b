#include "core/base/platform/files.h"

#include <QFile>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace fenhao {

std::optional<FileIdentity> FileIdentity::of(const QString &path)
{
    struct stat status = {};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return std::nullopt;
    return FileIdentity{status.st_dev, status.st_ino};
}

QString readAt(const QFileDevice &file, qint64 offset, std::span<char> bytes)
{
    const ssize_t size = ::pread(file.handle(), bytes.data(), bytes.size(), offset);
    return size == std::ssize(bytes) ? QString() : qt_error_string(size < 0 ? errno : EIO);
}

void startWriteBack([[maybe_unused]] const QFileDevice &file)
{
#ifdef Q_OS_LINUX
    ::sync_file_range(file.handle(), 0, 0, SYNC_FILE_RANGE_WRITE); // The file's next sync reports any failure.
#endif
}

} // namespace fenhao
