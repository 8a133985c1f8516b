#include "ui/widgets/preferences.h"

#include "core/base/result.h"

#include <QDir>
#include <QSettings>
#include <QUrl>

namespace fenhao::preferences {
namespace {

constexpr QLatin1String kExportFolder("exportFolder");
constexpr QLatin1String kWorkspaceFolder("workspaceFolder");
constexpr QLatin1String kAppearance("appearance");
constexpr QLatin1String kLanguage("language");
constexpr QLatin1String kRecent("recent");
constexpr QLatin1String kLayouts("layouts/");
constexpr QLatin1String kViews("views/");
constexpr qsizetype kMostRecent = 6;

/// A path cannot be a key as it is, since QSettings takes its slashes for groups.
QString keyFor(const char *group, const QString &name)
{
    return QLatin1String(group) + u'/' + QString::fromLatin1(QUrl::toPercentEncoding(name));
}

} // namespace

Appearance appearance()
{
    return fromName<Appearance>(QSettings().value(kAppearance).toString().toStdString()).value_or(Appearance::System);
}

void setAppearance(Appearance appearance)
{
    QSettings().setValue(kAppearance, toQString(nameOf(appearance)));
}

QString language()
{
    return QSettings().value(kLanguage).toString();
}

void setLanguage(const QString &language)
{
    QSettings().setValue(kLanguage, language);
}

QLocale locale()
{
    return language().isEmpty() ? QLocale::system() : QLocale(language());
}

QStringList recentWorkspaces()
{
    return QSettings().value(kRecent).toStringList();
}

void rememberWorkspace(const QString &path)
{
    QStringList paths = recentWorkspaces();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(kRecent, QStringList(paths.mid(0, kMostRecent)));
}

QStringList allowedConnections(const QString &workspace)
{
    return QSettings().value(keyFor("connections", workspace)).toStringList();
}

void setAllowedConnections(const QString &workspace, const QStringList &fingerprints)
{
    QSettings().setValue(keyFor("connections", workspace), fingerprints);
}

QString acceptedFingerprint(const QString &address)
{
    return QSettings().value(keyFor("certificates", address)).toString();
}

void setAcceptedFingerprint(const QString &address, const QString &fingerprint)
{
    QSettings().setValue(keyFor("certificates", address), fingerprint);
}

std::optional<std::int64_t> notifiedThrough(const QString &workspace, const QString &name)
{
    const QVariant entry = QSettings().value(keyFor("notified", name + u' ' + workspace));
    return entry.isValid() ? std::optional<std::int64_t>(entry.toLongLong()) : std::nullopt;
}

void setNotifiedThrough(const QString &workspace, const QString &name, std::int64_t entry)
{
    QSettings().setValue(keyFor("notified", name + u' ' + workspace), qint64{entry});
}

QByteArray layout(const QString &name)
{
    return QSettings().value(kLayouts + name).toByteArray();
}

void setLayout(const QString &name, const QByteArray &state)
{
    QSettings().setValue(kLayouts + name, state);
}

QVariantMap savedViews(const QString &list)
{
    return QSettings().value(kViews + list).toMap();
}

void setSavedViews(const QString &list, const QVariantMap &views)
{
    QSettings().setValue(kViews + list, views);
}

QString exportFolder()
{
    return QSettings().value(kExportFolder, QDir::homePath()).toString();
}

void setExportFolder(const QString &path)
{
    QSettings().setValue(kExportFolder, path);
}

QString workspaceFolder()
{
    return QSettings().value(kWorkspaceFolder, QDir::homePath()).toString();
}

void setWorkspaceFolder(const QString &path)
{
    QSettings().setValue(kWorkspaceFolder, path);
}

} // namespace fenhao::preferences
