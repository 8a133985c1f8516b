#include "core/base/platform/files.h"

#include "core/base/result.h"

#include <QFileInfo>
#include <QStorageInfo>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace fenhao {

std::optional<FileIdentity> FileIdentity::of(const QString &path)
{
    struct stat status = {};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return std::nullopt;
    return FileIdentity{status.st_dev, status.st_ino};
}

std::unique_ptr<QFile> openToFollow(const QString &path)
{
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw Failure(QStringLiteral("%1: %2").arg(path, file->errorString()));
    return file;
}

QString readAt(int descriptor, qint64 offset, std::span<char> bytes)
{
    const ssize_t size = ::pread(descriptor, bytes.data(), bytes.size(), offset);
    return size == std::ssize(bytes) ? QString() : qt_error_string(size < 0 ? errno : EIO);
}

void startWriteBack(const QFileDevice &file)
{
    ::sync_file_range(file.handle(), 0, 0, SYNC_FILE_RANGE_WRITE); // The file's next sync reports any failure.
}

bool isOnNetworkShare(const QString &path)
{
    const QByteArray type = QStorageInfo(QFileInfo(path).absolutePath()).fileSystemType().toLower();
    const QByteArrayList remote{"nfs", "cifs", "smb", "afp", "webdav", "fuse.sshfs", "9p"};
    return std::ranges::any_of(remote, [&type](const QByteArray &name) { return type.startsWith(name); });
}

} // namespace fenhao
