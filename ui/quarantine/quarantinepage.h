#pragma once

#include "ui/lists/listpage.h"

namespace fenhao {

class DecisionDialog;

/// Records that could not be read, as they came.
class QuarantinePage : public ListPage
{
    Q_OBJECT

public:
    explicit QuarantinePage(SessionModel &session);

protected:
    void load(Workbench &workbench, const PageRequest &request, ListPageReady ready) override;
    QString emptyText() const override;

private:
    QuarantineFilter filter() const;
    ListRow toListRow(const QuarantineRow &row) const;
    /// Adds the choice between the chosen record and the whole list, and returns a way to read it.
    std::function<QuarantineFilter()> askWhich(DecisionDialog *dialog) const;
    void retry();
    void dismiss();

    QAction *m_retry;
    QAction *m_dismiss;
};

} // namespace fenhao
