#pragma once

#include <QDir>
#include <QFileInfo>
#include <QString>

#include <io.h>
#include <qt_windows.h>

#include <bit>
#include <memory>
#include <string>

namespace fenhao {

using OwnHandle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// The result is null if the call that gave the handle failed.
inline OwnHandle ownHandle(HANDLE handle)
{
    return {std::bit_cast<std::intptr_t>(handle) == -1 ? nullptr : handle, CloseHandle};
}

inline HANDLE handleOf(int descriptor)
{
    return std::bit_cast<HANDLE>(_get_osfhandle(descriptor));
}

/// Returns the path in the form that Windows takes at any length.
inline std::wstring nativePath(const QString &path)
{
    const QString absolute = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    return absolute.startsWith(uR"(\\)") ? LR"(\\?\UNC)" + absolute.mid(1).toStdWString()
                                         : LR"(\\?\)" + absolute.toStdWString();
}

inline constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// Opens a file or a folder and leaves other programs free to write, rename or delete it.
inline OwnHandle openExisting(const QString &path, DWORD access)
{
    return ownHandle(CreateFileW(nativePath(path).c_str(), access, kShareAll, nullptr, OPEN_EXISTING,
                                 FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

} // namespace fenhao
