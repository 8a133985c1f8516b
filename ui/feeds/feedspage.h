#pragma once

#include "ui/lists/listpage.h"

namespace fenhao {

/// Each feed's state and lag.
class FeedsPage : public ListPage
{
    Q_OBJECT

public:
    explicit FeedsPage(SessionModel &session);

protected:
    void load(Workbench &workbench, const PageRequest &request, ListPageReady ready) override;
    QString emptyText() const override;

private:
    ListRow toListRow(const FeedRow &feed) const;
};

} // namespace fenhao
