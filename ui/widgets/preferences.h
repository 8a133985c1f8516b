#pragma once

#include "ui/theme/theme.h"

#include <QLocale>

/// What is remembered for this user, whatever the workspace. Every settings key is in preferences.cpp.
namespace fenhao::preferences {

Appearance appearance();
void setAppearance(Appearance appearance);

/// A locale's name, or empty for the system's.
QString language();
void setLanguage(const QString &language);
QLocale locale();

/// Newest first.
QStringList recentWorkspaces();
void rememberWorkspace(const QString &path);

/// The fingerprints of the connections that this person has allowed a workspace to make. Any thread may ask.
QStringList allowedConnections(const QString &workspace);
void setAllowedConnections(const QString &workspace, const QStringList &fingerprints);

/// The saved state of a window, splitter or header.
QByteArray layout(const QString &name);
void setLayout(const QString &name, const QByteArray &state);

/// Where the last export went.
QString exportFolder();
void setExportFolder(const QString &path);

} // namespace fenhao::preferences
