#pragma once

#include "ui/lists/listpage.h"

namespace fenhao {

/// The pool: what is waiting for its other side. Nothing here is a difference yet.
class PendingPage : public ListPage
{
    Q_OBJECT

public:
    explicit PendingPage(SessionModel &session);

protected:
    void load(Workbench &workbench, const PageRequest &request, ListPageReady ready) override;
    QString emptyText() const override;

private:
    ListRow toListRow(const KeyRow &row) const;
    Cell timeLeft(const KeyRow &row) const;

    QComboBox *m_awaited;
};

} // namespace fenhao
