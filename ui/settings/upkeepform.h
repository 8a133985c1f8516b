#pragma once

#include "core/base/result.h"
#include "core/config/upkeep.h"

#include <QWidget>

class QLineEdit;

namespace fenhao {

class PathEdit;

/// The folders and times of the backups and archives that are made without being asked.
class UpkeepForm : public QWidget
{
    Q_OBJECT

public:
    UpkeepForm();

    void setUpkeep(const Upkeep &upkeep);
    /// An error names the field by its label.
    Result<Upkeep> upkeep() const;

signals:
    void edited();

private:
    PathEdit *makeFolder(const char *name, const QString &label);
    QLineEdit *makeEdit(const char *name, const QString &label);
    static QString folderIn(const PathEdit *edit);
    static std::int64_t countIn(const QLineEdit *edit);

    PathEdit *m_backupFolder;
    QLineEdit *m_backupAt;
    QLineEdit *m_backupsKept;
    PathEdit *m_archiveFolder;
    QLineEdit *m_archiveAfter;
    QLineEdit *m_indexDays;
};

} // namespace fenhao
