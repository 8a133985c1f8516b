#pragma once

#include "core/print/paper.h"
#include "ui/widgets/workpage.h"

class QLabel;
class QPushButton;

namespace fenhao {

class JobBar;
class PaperView;
class ReportForm;

/// The preview is the PDF's own pages. It holds still while the feeds run, until it is asked for again.
class ReportsPage : public WorkPage
{
    Q_OBJECT

public:
    explicit ReportsPage(SessionModel &session);

    void refresh() override {}

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void preview();
    void showPreview(const Result<std::vector<Paper>> &pages);
    void exportReport();

    ReportForm *m_form;
    QLabel *m_purpose;
    QLabel *m_error;
    JobBar *m_job;
    QPushButton *m_export;
    PaperView *m_paper;
    QTimer m_typingPause;
    /// The answer to an earlier request is dropped.
    int m_generation = 0;
};

} // namespace fenhao
