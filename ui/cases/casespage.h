#pragma once

#include "ui/lists/listpage.h"

namespace fenhao {

/// The differences that have waited and been rechecked, and now need a person.
class CasesPage : public ListPage
{
    Q_OBJECT

public:
    explicit CasesPage(Monitor &monitor);

protected:
    void load(const PageRequest &request, ListPageReady ready) override;
    QString emptyText() const override;

private:
    ListRow toListRow(const CaseRow &row) const;
};

} // namespace fenhao
