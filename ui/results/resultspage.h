#pragma once

#include "ui/lists/listpage.h"

namespace fenhao {

/// The rows behind the Overview's figures.
class ResultsPage : public ListPage
{
    Q_OBJECT

public:
    explicit ResultsPage(SessionModel &session);

protected:
    void load(Workbench &workbench, const PageRequest &request, ListPageReady ready) override;
    QString emptyText() const override;

private:
    ListRow toListRow(const KeyRow &row) const;
    KeyFilter filter() const;

    QComboBox *m_verdict;
};

} // namespace fenhao
