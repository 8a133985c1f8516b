#pragma once

#include "ui/lists/listpage.h"

namespace fenhao {

class ChainCard;

class AuditPage : public ListPage
{
    Q_OBJECT

public:
    explicit AuditPage(SessionModel &session);

    void refresh() override;

protected:
    void load(Workbench &workbench, const PageRequest &request, ListPageReady ready) override;
    QString emptyText() const override;

private:
    ListRow toListRow(const AuditEntry &entry) const;

    ChainCard *m_chain;
    QComboBox *m_action;
};

} // namespace fenhao
