#include "core/evidence/archiving.h"

#include "core/base/filedigest.h"
#include "core/base/platform/hostinpath.h"
#include "core/base/timetext.h"
#include "core/cases/finder.h"
#include "core/closing/days.h"
#include "core/engine/filing.h"
#include "core/evidence/bundlefile.h"
#include "core/evidence/bundlereader.h"
#include "core/evidence/indexretirement.h"
#include "core/files/unpacker.h"
#include "core/imports/importer.h"
#include "core/store/keptfiles.h"
#include "core/store/records/recordfile.h"
#include "core/store/workspace.h"
#include "core/wording/daystory.h"

#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>

namespace fenhao {
namespace {

constexpr std::size_t kBlocksPerTransaction = 2000;

/// Returns the blocks of unsettled keys and open cases. They stay in the workspace, so that work on them needs no
/// archive.
std::set<RecordNo> blocksInUse(Workspace &workspace)
{
    Finder finder(workspace);
    std::set<RecordNo> blocks;
    const auto keep = [&](const Key &key) {
        for (const RecordNo record : finder.recentRecords(IndexName::Keys, hashOfId(key.paymentNo), kPaymentPart))
            blocks.insert(workspace.recordLog().startOf(record));
    };
    for (const Stage stage : {Stage::Waiting, Stage::Rechecking})
        workspace.keys().forEach({}, stage, [&](const KeyRow &row) { keep(row.key); });
    for (const CaseFilter &filter : {CaseFilter{.states = {CaseState::Open}}, CaseFilter{.awaitingRecord = true}})
        workspace.cases().forEach(filter, [&](const CaseRow &row) { keep(row.key); });
    workspace.quarantine().forEach({.states = {QuarantineState::Open}}, [&](const QuarantineRow &row) {
        blocks.insert(workspace.recordLog().startOf(row.record));
    });
    return blocks;
}

Instant endOnEveryChannel(Workspace &workspace, Day day)
{
    Instant end = Instant::max();
    const Config config = workspace.configs().latest();
    for (const Closing &closing : workspace.comparisons().closings()) {
        if (closing.day.day == day)
            end = std::min(end, Calendar(config.channel(closing.day.channel)).endOf(day));
    }
    return end;
}

std::set<RecordNo> blocksIn(const QString &archive)
{
    std::set<RecordNo> blocks;
    Unpacker zip(archive);
    while (const std::optional<QString> name = zip.next()) {
        if (!name->startsWith(recordfile::kFolder))
            continue;
        for (const std::shared_ptr<const OpenBlock> &block : recordfile::parse(zip.rest(recordfile::kMostBytes)))
            blocks.insert(block->firstRecord);
    }
    return blocks;
}

/// Removes the kept copies of the day's files, which the archive now has. A file that also covers an unarchived day
/// stays.
void dropKeptFiles(Workspace &workspace, Day day)
{
    std::set<std::string> ofDay;
    std::set<std::string> needed;
    workspace.read([&] {
        const std::vector<Day> archived = workspace.archives().days();
        for (const Coverage &coverage : workspace.imports().coverage()) {
            const bool isArchived = std::ranges::binary_search(archived, coverage.day.day);
            if (coverage.day.day == day || !isArchived)
                (isArchived ? ofDay : needed).insert(workspace.imports().read(coverage.importId).sha256);
        }
    });
    for (const std::string &sha256 : ofDay) {
        if (!needed.contains(sha256))
            KeptFiles(workspace.path()).remove(sha256);
    }
}

/// Drops the records that the archive has, and gives their space back. Returns how much that was.
std::int64_t giveUp(Workspace &workspace, ArchiveRow row, const std::set<RecordNo> &archived)
{
    std::vector<RecordNo> blocks;
    workspace.read([&] { std::ranges::set_difference(archived, blocksInUse(workspace), std::back_inserter(blocks)); });
    const Instant end = endOnEveryChannel(workspace, row.day);
    const std::int64_t before = workspace.database().bytes();
    for (std::span<const RecordNo> rest = blocks; !rest.empty();
         rest = rest.subspan(std::min(rest.size(), kBlocksPerTransaction))) {
        workspace.write([&] {
            for (const RecordNo first : rest.first(std::min(rest.size(), kBlocksPerTransaction)))
                workspace.recordLog().leaveToArchive(first, row.id, end);
        });
    }
    retireOldIndexRuns(workspace, row);
    workspace.database().shrink();
    dropKeptFiles(workspace, row.day);
    row.finished = true;
    workspace.write([&] { workspace.archives().save(row); });
    return std::max<std::int64_t>(0, before - workspace.database().bytes());
}

/// An archive at a path that names a host could never be read again, as ArchiveTable::locate() does not follow one.
void refuseAHostIn(const QString &path)
{
    if (namesAHost(path))
        throw Failure(
            Archiving::tr("%1 is on another computer. Map its folder to a drive letter, and use that.").arg(path));
}

} // namespace

void Archiving::requireClosed(Workspace &workspace, Day day, Instant now)
{
    const QString date = toQString(formatDay(day));
    if (const QString path = workspace.archives().pathOf(day);
        !path.isEmpty() && !workspace.archives().isUnfinished(day))
        throw Failure(tr("%1 is archived already, in %2.").arg(date, path));
    for (const DayRow &row : readDays(workspace, {{}, day, day}, DayList::Known, {.after = kMaxChannels}, now).rows) {
        if (!row.closing)
            throw Failure(DayStory::againstArchiving(row.key));
    }
}

Archived Archiving::archive(Workspace &workspace, const BundleRequest &request, const AuditStamp &act,
                            const ProgressReport &progress)
{
    workspace.read([&] { requireClosed(workspace, request.day, act.at); });
    if (const std::optional<ArchiveRow> begun = workspace.archives().find(request.day))
        return finish(workspace, *begun, progress);
    refuseAHostIn(request.file.absolutePath());
    const WrittenBundle written = writeBundle(workspace, request, act, stepOf(progress, 0, 2));
    auto discard = qScopeGuard([&written] { QFile::remove(written.file.path); });
    if (const Verification check = verifyBundle(written.file.path, stepOf(progress, 1, 2)); check.faultCount > 0)
        throw Failure(tr("The bundle does not verify, so nothing was archived: %1").arg(check.faults.constFirst()));

    ArchiveRow row{0, request.day, written.file.path, written.manifest.toText()};
    workspace.write([&] {
        requireClosed(workspace, request.day, act.at);
        if (workspace.archives().find(request.day))
            throw Failure(tr("Someone else is archiving %1.").arg(toQString(formatDay(request.day))));
        workspace.archives().save(row);
        workspace.audit().append({act,
                                  AuditAction::DayArchived,
                                  auditSubject("archive", row.id),
                                  {{"day", formatDay(row.day)},
                                   {"path", row.path.toStdString()},
                                   {"sha256", written.file.sha256},
                                   {"manifest", Sha256::of(row.manifest)}}});
    });
    discard.dismiss();
    return {written.file, giveUp(workspace, row, written.blocks)};
}

Archived Archiving::finish(Workspace &workspace, const ArchiveRow &row, const ProgressReport &progress)
{
    const QString path = workspace.archives().locate(row);
    if (attempt([&] { return bundle::manifestOf(path).toText(); }) != row.manifest ||
        !bundle::findAlterations(path, progress).isEmpty())
        throw Failure(tr("Archiving %1 was cut short, and cannot be finished: %2 is missing or changed.")
                          .arg(toQString(formatDay(row.day)), path));
    Exported file;
    file.path = path;
    file.sha256 = digestOfFile(path);
    return {file, giveUp(workspace, row, blocksIn(path))};
}

void Archiving::relocate(Workspace &workspace, Day day, const QString &path, const AuditStamp &act)
{
    std::optional<ArchiveRow> row = workspace.archives().find(day);
    if (!row)
        throw Failure(tr("%1 is not archived.").arg(toQString(formatDay(day))));
    refuseAHostIn(QFileInfo(path).absoluteFilePath());
    if (attempt([&] { return bundle::manifestOf(path).toText(); }) != row->manifest)
        throw Failure(tr("%1 is not the archive of %2.").arg(path, toQString(formatDay(day))));
    const auto hasIndexFile = [&row](const Retirement &own) { return own.archive == row->id; };
    if (std::ranges::any_of(workspace.retirements().all(), hasIndexFile) &&
        !QFileInfo::exists(ArchiveTable::indexFileOf(path)))
        throw Failure(tr("%1 goes with this archive. Move it too.").arg(workspace.archives().locateIndexFile(row->id)));
    row->path = QFileInfo(path).absoluteFilePath();
    workspace.write([&] {
        workspace.archives().save(*row);
        releaseHeldWork(workspace);
        workspace.audit().append({act,
                                  AuditAction::ArchiveMoved,
                                  auditSubject("archive", row->id),
                                  {{"day", formatDay(day)}, {"path", row->path.toStdString()}}});
    });
}

} // namespace fenhao
