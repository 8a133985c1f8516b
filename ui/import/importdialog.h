#pragma once

#include "ui/import/importplan.h"

#include <QCheckBox>
#include <QDialog>
#include <QPushButton>
#include <QTimer>
#include <QWidget>

class QLabel;

namespace fenhao {

class JobBar;
class ReadOptionsForm;
class ShortList;

/// Shows how each file reads, lets the user mend that, imports them, and compares the days that they are for.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    ImportDialog(SessionModel &session, QWidget *parent);

    void addFiles(const QStringList &paths);
    void browse();

    void accept() override;
    void reject() override;

private:
    void layOut();
    void showPlan();
    void showChosen();
    void fillForms();
    void takeEdits();
    void setWorking(bool working);
    void importFiles();
    void tryOut();
    std::vector<ImportRequest> requests() const;
    void compareNext(std::set<DayKey> days);
    void fail(const QString &error);

    SessionModel &m_session;
    /// The version of the configuration that the drafts of mappings started from.
    std::int64_t m_seenVersion = m_session.status().configVersion;
    ImportPlan m_plan;
    /// The file that the forms are about.
    std::optional<std::size_t> m_shown;
    /// This says what is wrong with the forms' input.
    QString m_formError;
    QTimer m_typingPause;

    QWidget *m_body;
    ShortList *m_files;
    ReadOptionsForm *m_options;
    QPushButton *m_editMapping;
    QPushButton *m_remove;
    QLabel *m_remark;
    MappingForm *m_mapping;
    ShortList *m_preview;
    QLabel *m_effect;
    QLabel *m_error;
    QCheckBox *m_compare;
    JobBar *m_job;
    QPushButton *m_try;
    QPushButton *m_import;
};

} // namespace fenhao
