#pragma once

#include "ui/lists/listpage.h"

namespace fenhao {

/// What a payment, refund, order or channel number leads to, matched payments included.
class SearchPage : public ListPage
{
    Q_OBJECT

public:
    explicit SearchPage(Monitor &monitor);

    void search(const QString &id);

protected:
    void load(const PageRequest &request, ListPageReady ready) override;
    QString emptyText() const override;

private:
    std::vector<ListRow> toListRows(const Hits &hits) const;

    QString m_id;
};

} // namespace fenhao
