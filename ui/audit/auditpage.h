#pragma once

#include "core/api/values/listquery.h"
#include "ui/dossier/dossierpage.h"

#include <QComboBox>

namespace fenhao {

class ChainCard;

class AuditPage : public DossierPage
{
    Q_OBJECT

public:
    explicit AuditPage(SessionModel &session);

    void refresh() override;

protected:
    void load(const PageRequest &request, ListPageReady ready) override;
    std::optional<ListQuery> query() const override;
    QString emptyText() const override;

private:
    AuditFilter filter() const;

    ChainCard *m_chain;
    QComboBox *m_action;
};

} // namespace fenhao
