#pragma once

#include "ui/theme/theme.h"

#include <QByteArray>
#include <QLocale>
#include <QVariant>
#include <QVariantMap>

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

/// The fingerprint of the certificate that this person has accepted for a server, if any.
QString acceptedFingerprint(const QString &address);
void setAcceptedFingerprint(const QString &address, const QString &fingerprint);

/// The audit entry up to which an operator has been notified on this computer.
std::optional<std::int64_t> notifiedThrough(const QString &workspace, const QString &name);
void setNotifiedThrough(const QString &workspace, const QString &name, std::int64_t entry);

/// The saved state of a window, splitter or header.
QByteArray layout(const QString &name);
void setLayout(const QString &name, const QByteArray &state);

/// Maps the name of each view that this person has saved of a list to its settings.
QVariantMap savedViews(const QString &list);
void setSavedViews(const QString &list, const QVariantMap &views);

/// Where the last export went.
QString exportFolder();
void setExportFolder(const QString &path);

/// Where the last workspace was made.
QString workspaceFolder();
void setWorkspaceFolder(const QString &path);

} // namespace fenhao::preferences
