#pragma once

#include "ui/lists/listpage.h"

namespace fenhao {

/// What a number, or an amount and a time, leads to, matched payments included.
class SearchPage : public ListPage
{
    Q_OBJECT

public:
    explicit SearchPage(Monitor &monitor);

    void search(const QString &id);

    QStringList filters() const override { return ListPage::filters() << purpose(); }

protected:
    void load(Workbench &workbench, const PageRequest &request, ListPageReady ready) override;
    QString emptyText() const override;

private:
    void describe(const Hits &hits);
    std::vector<ListRow> toListRows(const Hits &hits) const;

    QString m_id;
    std::optional<Hits> m_byAmount;
};

} // namespace fenhao
