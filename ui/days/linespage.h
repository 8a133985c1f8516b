#pragma once

#include "core/api/values/listquery.h"
#include "ui/dossier/dossierpage.h"

#include <QComboBox>

namespace fenhao {

/// One comparison, row by row: its differences, its cross-check and what came after the close.
class LinesPage : public DossierPage
{
    Q_OBJECT

public:
    explicit LinesPage(SessionModel &session);

    void showLines(const LinesRef &lines);

    QStringList filters() const override { return ListPage::filters() << purpose(); }

signals:
    void backWanted();

protected:
    void load(const PageRequest &request, ListPageReady ready) override;
    std::optional<ListQuery> query() const override;
    QString emptyText() const override;

private:
    LineFilter filter() const;

    void offerCauses(const QString &text, EnumSet<Cause> causes);

    std::int64_t m_comparisonId = 0;
    QComboBox *m_cause;
    /// Holds the causes that each item of `m_cause` selects.
    std::vector<EnumSet<Cause>> m_causes;
};

} // namespace fenhao
