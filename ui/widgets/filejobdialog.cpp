#include "ui/widgets/filejobdialog.h"

#include "core/base/outputfile.h"
#include "ui/widgets/jobbar.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/pathedit.h"
#include "ui/widgets/preferences.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <Qt>

namespace fenhao {

FileJobDialog::FileJobDialog(const Words &words, const QString &name, const QStringList &endings, QWidget *parent)
    : DecisionDialog(words, parent)
    , m_endings(endings)
    , m_ending(endings.constFirst())
    , m_path(
          new PathEdit(tr("File"), QLatin1String("*.") + endings.join(QLatin1String(" *.")), QFileDialog::AcceptSave))
    , m_job(new JobBar)
{
    static const QRegularExpression unfit(QStringLiteral(R"([\s/\\:*?"<>|]+)"));
    setMinimumWidth(theme::scaled(620));
    m_path->setPath(QDir(preferences::exportFolder())
                        .filePath(QString(name).replace(unfit, QStringLiteral("-")) + u'.' + m_ending));
    if (endings.size() > 1) {
        QComboBox *format = parts::named(new QComboBox, "format");
        for (const QString &ending : endings)
            format->addItem(ending.toUpper());
        addRow(tr("F&ormat"), format);
        connect(format, &QComboBox::activated, this, [this](int index) {
            const QString stem = path().section(u'.', 0, -2);
            m_ending = m_endings[index];
            m_path->setPath(stem + u'.' + m_ending);
        });
        connect(m_path, &PathEdit::edited, this, [this, format] {
            m_ending = path().section(u'.', -1).toLower();
            format->setCurrentIndex(static_cast<int>(m_endings.indexOf(m_ending)));
        });
    }
    addRow(tr("&File"), m_path);
    addRow({}, m_job);
    setRowShown(m_job, false);
}

QStringList FileJobDialog::tableEndings()
{
    return {QStringLiteral("xlsx"), QStringLiteral("csv"), QStringLiteral("pdf")};
}

QString FileJobDialog::path() const
{
    const QString typed = QDir(preferences::exportFolder()).absoluteFilePath(m_path->path());
    return m_endings.contains(typed.section(u'.', -1), Qt::CaseInsensitive) ? typed : typed + u'.' + m_ending;
}

Job<QString> FileJobDialog::checkPath() const
{
    return runIn(*QThreadPool::globalInstance(), [path = path(), blank = m_path->path().isEmpty()] {
        if (blank)
            throw Failure(tr("Choose a file."));
        requireAbsent(path);
        return path;
    });
}

JobBar &FileJobDialog::startJob()
{
    preferences::setExportFolder(QFileInfo(path()).path());
    setRowShown(m_job, true);
    return *m_job;
}

void FileJobDialog::finishJob()
{
    m_job->finish();
    setRowShown(m_job, false);
}

void FileJobDialog::reject()
{
    m_job->cancel();
    DecisionDialog::reject();
}

} // namespace fenhao
