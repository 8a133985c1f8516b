#pragma once

#include "core/api/values/listquery.h"
#include "ui/dossier/dossierpage.h"

#include <QComboBox>

namespace fenhao {

/// The rows behind the Overview's figures.
class ResultsPage : public DossierPage
{
    Q_OBJECT

public:
    explicit ResultsPage(SessionModel &session);

protected:
    void load(const PageRequest &request, ListPageReady ready) override;
    std::optional<ListQuery> query() const override;
    QString emptyText() const override;

private:
    KeyFilter filter() const;

    QComboBox *m_verdict;
};

} // namespace fenhao
