#pragma once

#include "core/api/values/dossier.h"
#include "core/api/values/incident.h"
#include "ui/dossier/caseactions.h"
#include "ui/lists/listpage.h"

namespace fenhao {

/// A list page whose drill-down shows keys, cases, incidents and quarantined records, with what can be done to them.
/// They lead to one another, so a page that has one needs them all.
class DossierPage : public ListPage
{
    Q_OBJECT

public:
    DossierPage(SessionModel &session, const Design &design);

protected:
    CaseActions &caseActions() const { return *m_cases; }
    const std::optional<Incident> &shownIncident() const { return m_incident; }
    const std::optional<QuarantineRow> &shownQuarantined() const { return m_quarantined; }

private:
    void addKinds();
    void showKey(const Key &key);
    void showDossier(const Dossier &dossier);
    void showAnswer(const AnswerRef &asked);
    void showIncident(std::int64_t id);
    void showQuarantined(const QuarantineRow &row);
    void offerActions();
    void recheck();

    std::optional<Dossier> m_dossier;
    /// The dossier is shown as support's answer card.
    bool m_answering = false;
    std::optional<Incident> m_incident;
    std::optional<QuarantineRow> m_quarantined;
    QAction *m_recheck;
    CaseActions *m_cases;
};

} // namespace fenhao
