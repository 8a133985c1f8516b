#pragma once

#include <QDir>
#include <QString>

namespace fenhao {

/// Returns whether the path is absolute on Linux or on Windows. A configuration is read on both: its workspace may
/// have moved, and a window on one edits the settings of a server on the other.
inline bool isWholePath(const QString &path)
{
    const QString own = QDir::fromNativeSeparators(path);
    return own.startsWith(u'/') || (own.size() > 2 && own[0].isLetter() && own.mid(1, 2) == u":/");
}

/// Returns the path, taken from `folder` unless it is whole. QDir would put a drive before a path of Linux's.
inline QString wholePath(const QString &path, const QDir &folder)
{
    return QDir::cleanPath(isWholePath(path) ? path : folder.absoluteFilePath(path));
}

} // namespace fenhao
