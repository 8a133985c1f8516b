#pragma once

#include "ui/lists/listpage.h"

namespace fenhao {

/// One comparison, row by row: its differences, its cross-check and what came after the close.
class LinesPage : public ListPage
{
    Q_OBJECT

public:
    explicit LinesPage(SessionModel &session);

    void showLines(const LinesRef &lines);

    QStringList filters() const override { return ListPage::filters() << purpose(); }

signals:
    void backWanted();

protected:
    void load(Workbench &workbench, const PageRequest &request, ListPageReady ready) override;
    QString emptyText() const override;

private:
    void offerCauses(const QString &text, EnumSet<Cause> causes);
    ListRow toListRow(const ComparisonLine &line) const;

    std::int64_t m_comparisonId = 0;
    QComboBox *m_cause;
    /// For each of the choices.
    std::vector<EnumSet<Cause>> m_causes;
};

} // namespace fenhao
