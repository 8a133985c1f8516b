#pragma once

#include "core/api/values/listquery.h"
#include "ui/dossier/dossierpage.h"

namespace fenhao {

class DecisionDialog;

/// Records that could not be read, as they came.
class QuarantinePage : public DossierPage
{
    Q_OBJECT

public:
    explicit QuarantinePage(SessionModel &session);

protected:
    void load(const PageRequest &request, ListPageReady ready) override;
    std::optional<ListQuery> query() const override;
    QString emptyText() const override;

private:
    QuarantineFilter filter() const;
    /// Adds the choice between the chosen record and the whole list, and returns a way to read it.
    std::function<QuarantineFilter()> askWhich(DecisionDialog *dialog) const;
    void retry();
    void dismiss();

    QAction *m_retry;
    QAction *m_dismiss;
};

} // namespace fenhao
