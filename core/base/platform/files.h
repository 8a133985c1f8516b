#pragma once

#include <QFileDevice>
#include <QString>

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

/// Reads at an offset and leaves the file's position alone, so threads can share the file. Returns the cause if it
/// cannot fill `bytes`, and otherwise an empty string.
QString readAt(const QFileDevice &file, qint64 offset, std::span<char> bytes);

/// Sends the file's changes on their way to the disk, without waiting for them. It is only a hint.
void startWriteBack(const QFileDevice &file);

} // namespace fenhao
