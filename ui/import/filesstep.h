#pragma once

#include "ui/widgets/sessionmodel.h"

#include <QLabel>
#include <QPushButton>
#include <QWidget>

namespace fenhao {

class ImportPlan;
class ReadOptionsForm;
class ShortList;

/// The wizard's first step: each file with what it is taken for, and its first rows as they will be read.
class FilesStep : public QWidget
{
    Q_OBJECT

public:
    FilesStep(SessionModel &session, ImportPlan &plan, QWidget *parent = nullptr);

    /// Whether what the person has typed is valid, and has reached the plan.
    bool isSettled() const { return m_formError.isEmpty() && !m_typingPause.isActive(); }
    /// Chooses the first file that cannot be imported, if there is one.
    void chooseRefused();
    /// Asks what the columns of a file hold, which the person says is a bank's table.
    void mapBankTable(std::size_t index);

signals:
    void changed();
    void browseWanted();
    void columnsWanted(std::size_t file);

private:
    void showPlan();
    void showChosen();
    void fillForm();
    void takeEdits();
    void editMapping();

    SessionModel &m_session;
    ImportPlan &m_plan;
    /// The file that the form is about.
    std::optional<std::size_t> m_shown;
    QString m_formError;
    QTimer m_typingPause;

    ShortList *m_files;
    ReadOptionsForm *m_options;
    QPushButton *m_editMapping;
    QPushButton *m_isBank;
    QPushButton *m_remove;
    QLabel *m_remark;
    ShortList *m_preview;
};

} // namespace fenhao
