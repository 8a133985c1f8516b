#include "core/routine/housekeeping.h"

#include "core/alerts/faultalert.h"
#include "core/base/timetext.h"
#include "core/closing/days.h"
#include "core/evidence/archiving.h"
#include "core/evidence/backup.h"
#include "core/store/workspace.h"

#include <QFileInfo>

namespace fenhao {

namespace {

using namespace std::chrono_literals;

const std::string kLastBackup = "last backup";
const std::string kKeptBackups = "kept backups";

} // namespace

void Housekeeping::step(const Round &round)
{
    const Upkeep &upkeep = round.config.upkeep;
    const Zone zone(round.config.timeZone());
    const Day backupDay = zone.dayOf(round.now - upkeep.backupAt);
    if (!upkeep.backupFolder.isEmpty() && m_nextBackup.isDue(round) &&
        round.workspace.chores().position(kLastBackup) != formatDay(backupDay)) {
        const QString fault = faultOf([&] { backUp(round, backupDay); });
        m_nextBackup.wait(round, fault.isEmpty() ? 0h : 1h);
        reportFault(round.workspace, {.kind = AlertKind::BackupFailed}, fault, round.now);
    }
    if (!upkeep.archiveFolder.isEmpty() && m_nextArchive.isDue(round)) {
        // One day is archived in a round, so that the morning's chores never wait for a year's worth.
        bool mayBeMore = false;
        const QString fault = faultOf([&] { mayBeMore = archiveOldest(round, zone.dayOf(round.now)); });
        m_nextArchive.wait(round, mayBeMore ? 0h : 1h);
        reportFault(round.workspace, {.kind = AlertKind::ArchiveFailed}, fault, round.now);
    }
}

void Housekeeping::backUp(const Round &round, Day today)
{
    const QString time =
        toQString(formatReading(round.now, Zone(round.config.timeZone()))).remove(u':').replace(u' ', u'-');
    const QString path = pathIn(round.config.upkeep.backupFolder, round, time + QLatin1String(".fenhao-backup"));
    Workspace &workspace = round.workspace;
    Backup::make(workspace, path, round.act(), round.progress, Backup::Check::AsARestoreDoes);

    // Only the backups that were made here are ever removed, and only after a newer one has verified.
    QStringList kept = toQString(workspace.chores().position(kKeptBackups)).split(u'\n', Qt::SkipEmptyParts) << path;
    kept.removeIf([&](const QString &own) {
        return QFileInfo(own).path() != round.config.upkeep.backupFolder || !QFileInfo::exists(own);
    });
    while (kept.size() > round.config.upkeep.backupsKept)
        QFile::remove(kept.takeFirst());
    workspace.write([&] {
        workspace.chores().setPosition(kKeptBackups, kept.join(u'\n').toStdString());
        workspace.chores().setPosition(kLastBackup, formatDay(today));
    });
}

bool Housekeeping::archiveOldest(const Round &round, Day today)
{
    Workspace &workspace = round.workspace;
    const std::optional<Day> day = workspace.read([&]() -> std::optional<Day> {
        std::set<Day> old;
        for (const Closing &closing : workspace.comparisons().closings()) {
            if (closing.day.day + std::chrono::days(round.config.upkeep.archiveAfterDays) < today)
                old.insert(closing.day.day);
        }
        const auto isDue = [&](Day own) {
            if (!workspace.archives().pathOf(own).isEmpty())
                return workspace.archives().isUnfinished(own);
            const Page<DayRow> channels =
                readDays(workspace, {{}, own, own}, DayList::Known, {.after = kMaxChannels}, round.now);
            return std::ranges::all_of(channels.rows, [](const DayRow &row) { return row.closing.has_value(); });
        };
        const auto found = std::ranges::find_if(old, isDue);
        return found == old.end() ? std::nullopt : std::optional(*found);
    });
    if (!day)
        return false;
    const QString path =
        pathIn(round.config.upkeep.archiveFolder, round, toQString(formatDay(*day)) + QLatin1String(".zip"));
    Archiving::archive(workspace, {*day, path, language()}, round.act(), round.progress);
    return true;
}

/// The folder is never made, as it may be on a disk that is not mounted.
QString Housekeeping::pathIn(const QString &folder, const Round &round, const QString &ending)
{
    if (!QFileInfo(folder).isDir())
        throw Failure(tr("%1: there is no such folder").arg(folder));
    return QDir(folder).filePath(QFileInfo(round.workspace.path()).completeBaseName() + u'-' + ending);
}

} // namespace fenhao
