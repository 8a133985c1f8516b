#include "ui/evidence/evidencedialogs.h"

#include "core/api/facets/reports.h"
#include "core/base/timetext.h"
#include "core/wording/figures.h"
#include "ui/widgets/filejobdialog.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/pathedit.h"

#include <QDir>
#include <QWidget>

namespace fenhao {

QString EvidenceDialogs::nameFor(const SessionModel &session, const QString &rest)
{
    return session.workbench().title() + u' ' + rest;
}

void EvidenceDialogs::bundle(SessionModel &session, Day day, QWidget *parent)
{
    const QString date = toQString(formatDay(day));
    auto *dialog =
        new FileJobDialog({tr("Evidence bundle"), tr("The evidence of %1, on all channels").arg(date),
                           tr("A plain zip of the day’s raw records, bills, rules, decisions and reports. It can be "
                              "verified and opened with no workspace. Raw records can hold payers’ details."),
                           tr("Export")},
                          nameFor(session, date), {QStringLiteral("zip")}, parent);
    dialog->run(
        [&session, day](const QString &path) {
            return session.workbench().ask(call::ExportBundle{day, path, language()});
        },
        [&session](const Result<Exported> &file) {
            emit session.message(tr("Saved as %1.").arg(QDir::toNativeSeparators(file->path)));
        });
}

void EvidenceDialogs::archive(SessionModel &session, Day day, QWidget *parent)
{
    const QString date = toQString(formatDay(day));
    auto *dialog = new FileJobDialog(
        {tr("Archive the day"), tr("Move the records of %1 out of the workspace").arg(date),
         tr("They go to an evidence bundle, which is verified before anything is dropped. Totals and cases stay. "
            "The bundle is then their only copy: back it up, and keep it where this computer can reach it, as a late "
            "record, a refund or a search reads it."),
         tr("Archive")},
        nameFor(session, tr("archive %1").arg(date)), {QStringLiteral("zip")}, parent);
    if (session.status().isServed)
        dialog->addPanel(parts::paragraph(
            tr("The file goes into the server’s folder for archives. Only its name is taken from here."),
            Tone::Accent));
    dialog->run(
        [&session, day](const QString &path) {
            return session.workbench().ask(call::ArchiveDay{day, {path}, language()});
        },
        [&session, date](const Result<Archived> &archived) {
            emit session.message(
                tr("%1 is archived. The workspace is %2 smaller.").arg(date, Figures::bytes(archived->freedBytes)));
        });
}

void EvidenceDialogs::findArchive(SessionModel &session, Day day, const QString &lastPath, QWidget *parent)
{
    auto *dialog =
        new DecisionDialog({tr("The archive has moved"), tr("The archive of %1").arg(toQString(formatDay(day))),
                            tr("Say where it now is."), tr("Done")},
                           parent);
    auto *path = new PathEdit(tr("Archive"), QStringLiteral("*.zip"), QFileDialog::AcceptOpen);
    path->setPath(lastPath);
    dialog->addRow(tr("&File"), path);
    dialog->ask(
        [&session, day, path] {
            return session.workbench().ask(call::RelocateArchive{day, {path->path()}});
        },
        [&session](const Result<void> &) { emit session.message(tr("The archive is found.")); });
}

void EvidenceDialogs::backUp(SessionModel &session, QWidget *parent)
{
    auto *dialog = new FileJobDialog(
        {tr("Back up"), tr("A copy of the whole workspace"),
         tr("It is one file, as of one moment, and the feeds go on meanwhile. Archives are not in it."), tr("Back up")},
        nameFor(session, Figures::dateAndTime(session.status().now, session.zone()).remove(u':')),
        {QStringLiteral("fenhao-backup")}, parent);
    dialog->run([&session](const QString &path) { return session.workbench().ask(call::BackUp{path}); },
                [&session](const Result<void> &) { emit session.message(tr("The backup is written.")); });
}

void EvidenceDialogs::restore(Workspaces &workspaces, QWidget *parent,
                              const std::function<void(const QString &)> &restored)
{
    auto *dialog = new FileJobDialog(
        {tr("Restore"), tr("Make a new workspace from a backup"),
         tr("The backup is verified, and is left as it is. The feeds go on from where it had reached."), tr("Restore")},
        tr("restored"), {QStringLiteral("fenhao")}, parent);
    auto *backup =
        new PathEdit(tr("Backup"), tr("Fenhao backups (*.fenhao-backup);;All files (*)"), QFileDialog::AcceptOpen);
    dialog->addRow(tr("&Backup"), backup, 0);
    const auto made = std::make_shared<QString>();
    dialog->run(
        [&workspaces, backup, made](const QString &path) { return workspaces.restore(backup->path(), *made = path); },
        [restored, made](const Result<Verification> &) { restored(*made); });
}

} // namespace fenhao
