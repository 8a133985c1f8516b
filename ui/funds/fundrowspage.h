#pragma once

#include "core/api/values/funds.h"
#include "ui/dossier/dossierpage.h"

namespace fenhao {

/// The rows behind one figure of the funds.
class FundRowsPage : public DossierPage
{
    Q_OBJECT

public:
    explicit FundRowsPage(SessionModel &session);

    /// `what` says which figure it is.
    void showRows(const FundRowFilter &filter, const QString &what);
    QStringList filters() const override;

protected:
    void load(const PageRequest &request, ListPageReady ready) override;
    QString emptyText() const override;

private:
    Page<ListRow> pageFor(const PageRequest &request) const;
    Detail detailOf(const FundRow &row) const;

    FundRowFilter m_filter;
    QString m_what;
    /// Listing them can take seconds, so they are read once for each figure that is opened.
    std::optional<FundRows> m_rows;
};

} // namespace fenhao
