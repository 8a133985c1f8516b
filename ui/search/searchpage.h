#pragma once

#include "core/api/values/search.h"
#include "ui/dossier/dossierpage.h"

class QPushButton;

namespace fenhao {

/// What a number, its last digits, or an amount and a time lead to, matched payments included.
class SearchPage : public DossierPage
{
    Q_OBJECT

public:
    explicit SearchPage(SessionModel &session);

    void search(const QString &id);

    QStringList filters() const override { return ListPage::filters() << purpose(); }

protected:
    void load(const PageRequest &request, ListPageReady ready) override;
    QString emptyText() const override;

private:
    void describe(const Hits &hits);
    std::vector<ListRow> toListRows(const Hits &hits) const;

    QString m_id;
    Scope m_days;
    /// The last answer.
    Hits m_hits;
    QPushButton *m_ticket;
};

} // namespace fenhao
