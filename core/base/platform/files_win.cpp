#include "core/base/platform/files.h"

#include "core/base/platform/windowsapi.h"
#include "core/base/result.h"

#include <fcntl.h>

namespace fenhao {
namespace {

constexpr unsigned kLowBits = 32;

/// A QFile that is opened from a descriptor forgets its name.
class NamedFile : public QFile
{
public:
    explicit NamedFile(QString name)
        : m_name(std::move(name))
    {}

    QString fileName() const override { return m_name; }

private:
    QString m_name;
};

} // namespace

std::optional<FileIdentity> FileIdentity::of(const QString &path)
{
    BY_HANDLE_FILE_INFORMATION status{};
    if (GetFileInformationByHandle(openExisting(path, FILE_READ_ATTRIBUTES).get(), &status) == FALSE)
        return std::nullopt;
    return FileIdentity{status.dwVolumeSerialNumber, quint64{status.nFileIndexHigh} << kLowBits | status.nFileIndexLow};
}

std::unique_ptr<QFile> openToFollow(const QString &path)
{
    OwnHandle handle = openExisting(path, GENERIC_READ);
    if (!handle)
        throw Failure(QStringLiteral("%1: %2").arg(path, qt_error_string()));
    const int descriptor = _open_osfhandle(std::bit_cast<std::intptr_t>(handle.release()), _O_RDONLY | _O_BINARY);
    auto file = std::make_unique<NamedFile>(path);
    if (!file->open(descriptor, QIODevice::ReadOnly | QIODevice::Unbuffered, QFileDevice::AutoCloseHandle))
        throw Failure(QStringLiteral("%1: %2").arg(path, file->errorString()));
    return file;
}

QString readAt(int descriptor, qint64 offset, std::span<char> bytes)
{
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(static_cast<quint64>(offset) >> kLowBits);
    DWORD size = 0;
    if (ReadFile(handleOf(descriptor), bytes.data(), static_cast<DWORD>(bytes.size()), &size, &place) == FALSE)
        return qt_error_string();
    return size == bytes.size() ? QString() : qt_error_string(ERROR_HANDLE_EOF);
}

// Windows has no such call, and starts to write by itself within a second.
void startWriteBack(const QFileDevice & /*file*/) {}

bool isOnNetworkShare(const QString &path)
{
    // The canonical path shows a link that leads from a local disk to a share.
    const QString folder = QFileInfo(QFileInfo(path).absolutePath()).canonicalFilePath();
    const std::wstring drive = QDir::toNativeSeparators(folder.left(3)).toStdWString();
    return folder.startsWith(u"//") || GetDriveTypeW(drive.c_str()) == DRIVE_REMOTE;
}

} // namespace fenhao
