#pragma once

#include "core/api/values/listquery.h"
#include "ui/dossier/dossierpage.h"

#include <QComboBox>

namespace fenhao {

class UnlistedBar;

/// The pool: what is waiting for its other side. Nothing here is a difference yet.
class PendingPage : public DossierPage
{
    Q_OBJECT

public:
    explicit PendingPage(SessionModel &session);

    void refresh() override;

protected:
    void load(const PageRequest &request, ListPageReady ready) override;
    std::optional<ListQuery> query() const override;
    QString emptyText() const override;

private:
    KeyFilter filter() const;

    QComboBox *m_awaited;
    UnlistedBar *m_unlisted;
};

} // namespace fenhao
