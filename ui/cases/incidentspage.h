#pragma once

#include "ui/dossier/dossierpage.h"

namespace fenhao {

/// Open cases that have one cause, a row for each cause.
class IncidentsPage : public DossierPage
{
    Q_OBJECT

public:
    explicit IncidentsPage(SessionModel &session);

protected:
    void load(const PageRequest &request, ListPageReady ready) override;
    QString emptyText() const override;

private:
    bool isInScope(const Incident &incident) const;

    QAction *m_resolve;
    QAction *m_show;
};

} // namespace fenhao
