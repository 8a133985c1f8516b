#pragma once

#include "core/print/paper.h"
#include "ui/widgets/workpage.h"

class QLabel;
class QPushButton;

namespace fenhao {

class JobBar;
class PaperView;
class ReportForm;

/// Previews a report as the pages of its PDF, and exports it. The preview does not follow the feeds, and changes only
/// when it is requested again.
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
    /// This rises with each preview, so that the reply to an earlier request can be dropped.
    int m_generation = 0;
};

} // namespace fenhao
