#pragma once

#include "core/api/values/listquery.h"
#include "ui/dossier/dossierpage.h"

#include <QComboBox>

class QPushButton;

namespace fenhao {

class CaseFilterBar;

/// The differences that have waited and been rechecked, the findings and the tickets: all that needs a person.
class CasesPage : public DossierPage
{
    Q_OBJECT

public:
    explicit CasesPage(SessionModel &session);

    void focusOn(Focus focus) override;
    QStringList filters() const override;
    /// Lists these cases in place of the view's, until another view is chosen.
    void showOnly(const CaseFilter &filter, const QString &what);

protected:
    void load(const PageRequest &request, ListPageReady ready) override;
    std::optional<ListQuery> query() const override;
    QString emptyText() const override;
    void clearFilter() override;

private:
    struct Selected
    {
        CaseFilter filter;
        QString what;
    };

    void offerViews();
    void addBulkActions();
    CaseFilter listed() const;

    /// Returns a filter for the ticked cases or, if none is ticked, for all that are listed.
    CaseFilter picked() const;

    void offerBulkActions();

    QComboBox *m_view;
    CaseFilterBar *m_bar;
    std::optional<Selected> m_only;
    std::optional<Decision> m_lastDecision;
    QPushButton *m_bulk;
    QAction *m_linkAll = nullptr;
    QAction *m_undo = nullptr;
    QAction *m_takeSheet = nullptr;
};

} // namespace fenhao
