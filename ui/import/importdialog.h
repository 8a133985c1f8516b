#pragma once

#include "core/api/values/importing.h"
#include "ui/import/importplan.h"
#include "ui/widgets/sessionmodel.h"

#include <QDialog>
#include <QLabel>
#include <QLayout>
#include <QPushButton>
#include <QStackedWidget>
#include <QWidget>

namespace fenhao {

class ColumnsStep;
class DayCloser;
class FilesStep;
class JobBar;
class TrialStep;

/// The wizard that leads from some files to a closed day. It passes over each step that needs nothing of the person.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    ImportDialog(SessionModel &session, QWidget *parent);

    void addFiles(const QStringList &paths);
    void browse();

    void reject() override;

private:
    /// They are in the order of the pages.
    enum class Step : std::uint8_t { Files, Columns, Trial, Outcome };

    QLayout *makeHead();
    QLayout *makeFoot();
    void goTo(Step step);
    /// Goes to the first table after `after` that needs confirming, or else on to the trial.
    void goOn(std::optional<ImportPlan::TablePlace> after);
    void goForward();
    void goBack();
    void followPlan();
    void offerButtons();

    void tryOut();
    void saveAndImport();
    void importFiles();
    void showOutcome(const std::vector<Result<Imported>> &results);
    void fail(const QString &error);
    void finish(Place place);

    SessionModel &m_session;
    /// The version of the configuration that the drafts of mappings started from.
    std::int64_t m_seenVersion = m_session.status().configVersion;
    ImportPlan m_plan;
    Step m_step = Step::Files;
    /// Files have just been added, and the wizard moves on by itself once it has looked at them.
    bool m_movesOn = false;
    bool m_isWorking = false;

    FilesStep *m_files;
    ColumnsStep *m_columns;
    TrialStep *m_trial;
    DayCloser *m_closer;
    QStackedWidget *m_pages;
    std::vector<QLabel *> m_stepTitles;
    QLabel *m_error;
    JobBar *m_job;
    QPushButton *m_back;
    QPushButton *m_isBank;
    QPushButton *m_leave;
    QPushButton *m_forward;
};

} // namespace fenhao
