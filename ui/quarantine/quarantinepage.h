#pragma once

#include "ui/lists/listpage.h"

namespace fenhao {

/// Records that could not be read, as they came.
class QuarantinePage : public ListPage
{
    Q_OBJECT

public:
    explicit QuarantinePage(Monitor &monitor);

protected:
    void load(const PageRequest &request, ListPageReady ready) override;
    QString emptyText() const override;

private:
    ListRow toListRow(const QuarantineRow &row) const;
};

} // namespace fenhao
