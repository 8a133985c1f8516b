#include "core/config/upkeepsettings.h"

#include "core/base/wholepath.h"
#include "core/config/config.h"

namespace fenhao {

namespace {

constexpr std::int64_t kMostDays = 36'500;

QString folderIn(const Setting &setting, const QDir &base)
{
    const std::optional<Setting> own = setting.find("folder");
    return own && !own->text().empty() ? wholePath(toQString(own->text()), base) : QString();
}

std::int64_t countIn(const Setting &setting, std::string_view key, std::int64_t usual)
{
    const std::optional<Setting> own = setting.find(key);
    return own ? own->decimal(0, 1, kMostDays) : usual;
}

} // namespace

Upkeep readUpkeep(const Setting &root, const QDir &folder)
{
    Upkeep upkeep;
    if (const auto backups = root.find("backups")) {
        backups->allowOnly({"folder", "at", "keep"});
        upkeep.backupFolder = folderIn(*backups, folder);
        upkeep.backupsKept = countIn(*backups, "keep", upkeep.backupsKept);
        if (const auto time = backups->find("at")) {
            const std::optional<Duration> at = parseCutOff(time->text());
            if (!at)
                time->refuse(Setting::tr("“%1” is not a time of day such as 03:00").arg(toQString(time->text())));
            upkeep.backupAt = *at;
        }
    }
    if (const auto archives = root.find("archives")) {
        archives->allowOnly({"folder", "after_days", "index_days"});
        upkeep.archiveFolder = folderIn(*archives, folder);
        upkeep.archiveAfterDays = countIn(*archives, "after_days", upkeep.archiveAfterDays);
        upkeep.indexDays = countIn(*archives, "index_days", upkeep.indexDays);
    }
    return upkeep;
}

void writeUpkeep(const Upkeep &upkeep, Json &root)
{
    const Upkeep usual;
    const auto write = [&root](const char *group, const char *key, const auto &value, const auto &usualValue) {
        if (value != usualValue)
            root[group][key] = value;
    };
    write("backups", "folder", upkeep.backupFolder.toStdString(), std::string());
    write("backups", "at", formatCutOff(upkeep.backupAt), formatCutOff(usual.backupAt));
    write("backups", "keep", upkeep.backupsKept, usual.backupsKept);
    write("archives", "folder", upkeep.archiveFolder.toStdString(), std::string());
    write("archives", "after_days", upkeep.archiveAfterDays, usual.archiveAfterDays);
    write("archives", "index_days", upkeep.indexDays, usual.indexDays);
}

} // namespace fenhao
