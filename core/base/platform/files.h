#pragma once

#include <QFile>
#include <QString>

#include <memory>
#include <optional>
#include <span>

namespace fenhao {

/// Tells a file from another that has taken its name.
struct FileIdentity
{
    quint64 device = 0;
    quint64 inode = 0;

    /// Returns nothing if there is no such file.
    static std::optional<FileIdentity> of(const QString &path);

    auto operator<=>(const FileIdentity &) const = default;
};

/// Opens a file for unbuffered reading, and leaves its writer free to rename or delete it. Throws Failure.
std::unique_ptr<QFile> openToFollow(const QString &path);

/// Windows does not let another file be moved onto the name of one that is open, however it was opened.
#ifdef Q_OS_WIN
inline constexpr bool kCanReplaceOpenFile = false;
#else
inline constexpr bool kCanReplaceOpenFile = true;
#endif

/// Reads at an offset, so threads can share the file, though nothing should be written to it afterwards. Returns the
/// cause if it cannot fill `bytes`, and otherwise an empty string.
QString readAt(int descriptor, qint64 offset, std::span<char> bytes);

/// Sends the file's changes on their way to the disk, without waiting for them. It is only a hint.
void startWriteBack(const QFileDevice &file);

bool isOnNetworkShare(const QString &path);

} // namespace fenhao
