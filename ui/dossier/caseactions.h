#pragma once

#include "core/api/values/dossier.h"
#include "ui/detail/listrow.h"
#include "ui/widgets/sessionmodel.h"

#include <QKeySequence>
#include <QWidget>

class QAction;
class QLayout;
class QPushButton;

namespace fenhao {

/// What can be done to the case or key that a drill-down shows, and to many cases at once. Its actions are added to
/// the drill-down, and are offered as the case and the operator's role allow.
class CaseActions : public QObject
{
    Q_OBJECT

public:
    CaseActions(SessionModel &session, QWidget *pane);

    void addButtons(QLayout *row);

    /// Offers the actions that fit the dossier. `answering` is set on an answer card, where opening a ticket comes
    /// first.
    void offer(const std::optional<Dossier> &dossier, bool answering);

    /// Each bulk action first shows the cases' totals. `story` says what the cases have in common.
    void resolveAll(const CaseFilter &filter, const QString &story);
    void assignAll(const CaseFilter &filter);
    void linkAll(const CaseFilter &filter);
    void reverse(const Decision &decision);
    void askForTicket(const Key &key);

    void saveAttachment(const AttachmentRef &attachment);

signals:
    /// The case that is shown may now leave its list.
    void decided();

private:
    QAction *addAction(const char *name, const QString &text, const QKeySequence &keys, void (CaseActions::*command)());
    void withSelection(const CaseFilter &filter, const std::function<void(const CaseSelection &)> &use);
    void askToResolve(const CaseSelection &selection, const QString &story);
    void askToAssign(const CaseSelection &selection, const std::optional<CaseRow> &only);
    void askToLink(const std::vector<CaseRow> &cases);
    void announce(const Decision &decision);
    QString describe(const Decision &decision, const CaseTotals &totals) const;

    void resolve();
    void approve();
    void reject();
    void reopen();
    void link();
    void take();
    void assign();
    void comment();
    void attach();
    bool hasLiveTicket() const;
    void openTicket();

    SessionModel &m_session;
    QWidget *m_pane;
    std::optional<Dossier> m_dossier;
    QAction *m_resolve;
    QAction *m_approve;
    QAction *m_reject;
    QAction *m_reopen;
    QAction *m_link;
    QAction *m_take;
    QAction *m_assign;
    QAction *m_comment;
    QAction *m_attach;
    QAction *m_ticket;
    QAction *m_more;
    QPushButton *m_ticketButton = nullptr;
};

} // namespace fenhao
