#include "ui/settings/upkeepform.h"

#include "core/base/wholepath.h"
#include "core/config/config.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/pathedit.h"

#include <QDir>
#include <QGridLayout>
#include <QLineEdit>

namespace fenhao {

UpkeepForm::UpkeepForm()
    : m_backupFolder(makeFolder("backupFolder", tr("Back up into")))
    , m_backupAt(makeEdit("backupAt", tr("Each day at")))
    , m_backupsKept(makeEdit("backupsKept", tr("Backups to keep")))
    , m_archiveFolder(makeFolder("archiveFolder", tr("Archive into")))
    , m_archiveAfter(makeEdit("archiveAfter", tr("Days until then")))
    , m_indexDays(makeEdit("indexDays", tr("Days until the index follows")))
{
    auto *grid = parts::layout<QGridLayout>(this, {}, 6);
    grid->setHorizontalSpacing(12);
    grid->setColumnMinimumWidth(0, theme::scaled(150));
    grid->setColumnStretch(1, 1);
    constexpr int kInARow = 3;
    int place = 0;
    for (QWidget *field : std::initializer_list<QWidget *>{m_backupFolder, m_backupAt, m_backupsKept, m_archiveFolder,
                                                           m_archiveAfter, m_indexDays}) {
        grid->addWidget(parts::label(field->accessibleName()), place / kInARow, place % kInARow * 2);
        grid->addWidget(field, place / kInARow, place % kInARow * 2 + 1);
        ++place;
    }
}

PathEdit *UpkeepForm::makeFolder(const char *name, const QString &label)
{
    auto *folder = new PathEdit(label, {}, QFileDialog::AcceptOpen);
    folder->setPicksFolder(true);
    folder->setAccessibleName(label);
    parts::named(folder->findChild<QLineEdit *>(), name, label)
        ->setPlaceholderText(tr("With no folder, none are made"));
    connect(folder, &PathEdit::edited, this, &UpkeepForm::edited);
    return folder;
}

QLineEdit *UpkeepForm::makeEdit(const char *name, const QString &label)
{
    QLineEdit *edit = parts::named(new QLineEdit, name, label);
    edit->setFixedWidth(theme::scaled(70));
    connect(edit, &QLineEdit::textEdited, this, &UpkeepForm::edited);
    return edit;
}

void UpkeepForm::setUpkeep(const Upkeep &upkeep)
{
    m_backupFolder->setPath(upkeep.backupFolder);
    m_backupAt->setText(toQString(formatCutOff(upkeep.backupAt)));
    m_backupsKept->setText(QString::number(upkeep.backupsKept));
    m_archiveFolder->setPath(upkeep.archiveFolder);
    m_archiveAfter->setText(QString::number(upkeep.archiveAfterDays));
    m_indexDays->setText(QString::number(upkeep.indexDays));
}

Result<Upkeep> UpkeepForm::upkeep() const
{
    return attempt([this] {
        const std::optional<Duration> at = parseCutOff(m_backupAt->text().toStdString());
        if (!at)
            throw Failure(tr("%1: it is not a time of day such as 03:00").arg(m_backupAt->accessibleName()));
        return Upkeep{folderIn(m_backupFolder), *at,
                      countIn(m_backupsKept),   folderIn(m_archiveFolder),
                      countIn(m_archiveAfter),  countIn(m_indexDays)};
    });
}

QString UpkeepForm::folderIn(const PathEdit *edit)
{
    if (!edit->path().isEmpty() && !isWholePath(edit->path()))
        throw Failure(tr("%1: give the folder’s whole path").arg(edit->accessibleName()));
    return QDir::cleanPath(edit->path());
}

std::int64_t UpkeepForm::countIn(const QLineEdit *edit)
{
    const std::int64_t count = edit->text().trimmed().toUShort();
    if (count == 0)
        throw Failure(tr("%1: “%2” is not a number that fits here").arg(edit->accessibleName(), edit->text()));
    return count;
}

} // namespace fenhao
