#include "ui/dossier/caseactions.h"

#include "core/api/facets/cases.h"
#include "core/wording/casestory.h"
#include "core/wording/controlstory.h"
#include "core/wording/figures.h"
#include "core/wording/story.h"
#include "core/wording/terms.h"
#include "ui/dossier/assigndialog.h"
#include "ui/dossier/linkdialog.h"
#include "ui/dossier/resolvedialog.h"
#include "ui/widgets/parts.h"

#include <QAction>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QKeySequence>
#include <QLayout>
#include <QMenu>
#include <QPlainTextEdit>

namespace fenhao {

CaseActions::CaseActions(SessionModel &session, QWidget *pane)
    : QObject(pane)
    , m_session(session)
    , m_pane(pane)
    , m_resolve(addAction("resolve", tr("Resolve…"), Qt::CTRL | Qt::Key_Return, &CaseActions::resolve))
    , m_approve(addAction("approve", tr("Approve…"), Qt::CTRL | Qt::Key_Return, &CaseActions::approve))
    , m_reject(addAction("reject", tr("Reject…"), Qt::CTRL | Qt::Key_Backspace, &CaseActions::reject))
    , m_reopen(addAction("reopen", tr("Reopen…"), Qt::CTRL | Qt::Key_Backspace, &CaseActions::reopen))
    , m_link(addAction("link", tr("Link by hand…"), Qt::CTRL | Qt::Key_L, &CaseActions::link))
    , m_take(addAction("take", tr("Assign to me"), Qt::CTRL | Qt::Key_G, &CaseActions::take))
    , m_assign(addAction("assign", tr("Owner and due time…"), Qt::CTRL | Qt::SHIFT | Qt::Key_G, &CaseActions::assign))
    , m_comment(addAction("comment", tr("Comment…"), Qt::CTRL | Qt::Key_M, &CaseActions::comment))
    , m_attach(addAction("attach", tr("Attach a file…"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, &CaseActions::attach))
    , m_ticket(addAction("openTicket", tr("Open a ticket…"), Qt::CTRL | Qt::Key_T, &CaseActions::openTicket))
    , m_more(new QAction(tr("More"), this))
{
    m_more->setObjectName(QStringLiteral("more"));
}

QAction *CaseActions::addAction(const char *name, const QString &text, const QKeySequence &keys,
                                void (CaseActions::*command)())
{
    QAction *action = m_pane->addAction(text, keys);
    action->setObjectName(QLatin1String(name));
    action->setToolTip(keys.toString(QKeySequence::NativeText));
    action->setShortcutVisibleInContextMenu(true);
    action->setVisible(false);
    connect(action, &QAction::triggered, this, command);
    return action;
}

void CaseActions::addButtons(QLayout *row)
{
    m_ticketButton = parts::named(parts::primaryButton(m_ticket->text()), "ticket");
    m_ticketButton->setToolTip(m_ticket->toolTip());
    connect(m_ticketButton, &QPushButton::clicked, m_ticket, &QAction::trigger);
    row->addWidget(m_ticketButton);
    for (QAction *action : {m_resolve, m_approve, m_reject, m_reopen})
        row->addWidget(parts::buttonFor(action, action == m_resolve || action == m_approve));

    QPushButton *more = parts::buttonFor(m_more);
    more->setMenu(new QMenu(more));
    more->menu()->addActions({m_link, m_take, m_assign, m_comment, m_attach, m_ticket});
    row->addWidget(more);
}

void CaseActions::offer(const std::optional<Dossier> &dossier, bool answering)
{
    m_dossier = dossier;
    const WorkspaceStatus &status = m_session.status();
    const CaseRow *row = dossier && dossier->caseRow ? &*dossier->caseRow : nullptr;
    const bool serves = status.may(Right::Serve);
    const bool isTicket = row != nullptr && row->kind == CaseKind::Ticket;
    const bool decides = row != nullptr && status.may(isTicket ? Right::Serve : Right::Reconcile);
    const bool open = decides && row->state == CaseState::Open;
    const bool proposed = row != nullptr && row->awaitsApproval() && dossier->decision;
    const bool mine = proposed && dossier->decision->made.actor == status.operatorName();

    m_ticket->setVisible(serves && dossier && dossier->key);
    const bool ticketIsOpen = isTicket && row->state == CaseState::Open;
    m_ticket->setText(hasLiveTicket() ? tr("Add to the ticket…") : tr("Open a ticket…"));
    const bool acts = !answering || !m_ticket->isVisible() || ticketIsOpen;
    m_ticketButton->setText(m_ticket->text());
    m_ticketButton->setVisible(!acts);
    m_resolve->setVisible(acts && open && !proposed);
    m_approve->setVisible(acts && proposed && status.may(Right::Approve));
    m_approve->setEnabled(!mine);
    m_approve->setToolTip(mine ? tr("You proposed this, so someone else has to approve it.")
                               : m_approve->shortcut().toString(QKeySequence::NativeText));
    m_reject->setVisible(proposed && (mine || status.may(Right::Approve)));
    m_reject->setText(mine ? tr("Withdraw…") : tr("Reject…"));
    m_reopen->setVisible(acts && decides && row->state == CaseState::Resolved);
    m_link->setVisible(open && !proposed && isLinkable(*row));
    m_take->setVisible(open && row->owner != status.operatorName());
    m_assign->setVisible(open);
    m_comment->setVisible(serves && row != nullptr);
    m_attach->setVisible(m_comment->isVisible());
    m_more->setVisible(m_comment->isVisible() || (m_ticket->isVisible() && !answering));
}

void CaseActions::withSelection(const CaseFilter &filter, const std::function<void(const CaseSelection &)> &use)
{
    whenReady(m_session.workbench().ask(call::SelectCases{filter}), this,
              [this, use](const Result<CaseSelection> &selection) {
                  if (selection && !selection->cases.empty())
                      use(*selection);
                  else
                      emit m_session.message(
                          selection ? tr("None of those cases can be acted on.") : selection.error().text, true);
              });
}

void CaseActions::announce(const Decision &decision)
{
    emit m_session.message(CaseStory::of(decision));
    emit m_session.decisionMade(decision);
    emit decided();
}

QString CaseActions::describe(const Decision &decision, const CaseTotals &totals) const
{
    const QString maker = decision.rule.empty() ? decision.made.actor : toQString(decision.rule);
    QStringList lines{tr("“%1”, by %2 at %3.")
                          .arg(Terms::of(decision.reason), maker,
                               Figures::time(decision.made.at, m_session.zone(), m_session.status().now)),
                      CaseStory::of(totals)};
    if (decision.reason == Reason::Linked && !totals.isBalanced())
        lines << tr("The link is forced: it leaves %1 over.").arg(Figures::signedMoney(totals.remainder()));
    if (!decision.note.isEmpty())
        lines << tr("Note: %1").arg(decision.note.left(1000));
    return lines.join(u'\n');
}

void CaseActions::resolve()
{
    CaseSelection selection;
    selection.add(m_dossier.value().caseRow.value());
    askToResolve(selection, Story(*m_dossier, m_session.status().now).headline());
}

void CaseActions::resolveAll(const CaseFilter &filter, const QString &story)
{
    CaseFilter undecided = filter;
    undecided.undecided = true;
    withSelection(undecided, [this, story](const CaseSelection &selection) { askToResolve(selection, story); });
}

void CaseActions::askToResolve(const CaseSelection &selection, const QString &story)
{
    auto *dialog = new ResolveDialog(selection, story, m_session.status().config.cases, m_pane);
    dialog->ask([this, dialog] { return m_session.workbench().ask(call::Resolve{dialog->resolution()}); },
                [this](const Result<Decision> &decision) { announce(*decision); });
}

void CaseActions::approve()
{
    const Decision decision = m_dossier.value().decision.value();
    withSelection({.decision = decision.id}, [this, decision](const CaseSelection &selection) {
        auto *dialog = new DecisionDialog({tr("Approve"), tr("Approve decision %1").arg(decision.id),
                                           describe(decision, selection.totals), tr("Approve")},
                                          m_pane);
        if (const QString warning = ControlStory::warningOnApproving(decision.made.actor, m_session.status());
            !warning.isEmpty())
            dialog->addPanel(parts::named(parts::paragraph(warning, Tone::Warning), "warning"));
        dialog->ask([this, decision] { return m_session.workbench().ask(call::Approve{decision.id}); },
                    [this, decision](const Result<void> &) {
                        Decision made = decision;
                        made.state = DecisionState::Made;
                        announce(made);
                    });
    });
}

void CaseActions::reject()
{
    const Decision decision = m_dossier.value().decision.value();
    withSelection({.decision = decision.id}, [this, decision](const CaseSelection &selection) {
        auto *dialog = new DecisionDialog({tr("Reject"), tr("Reject decision %1").arg(decision.id),
                                           describe(decision, selection.totals), tr("Reject")},
                                          m_pane);
        const QPlainTextEdit *note = dialog->addNote(tr("Why"));
        dialog->ask(
            [this, decision, note] {
                return m_session.workbench().ask(call::Reject{decision.id, note->toPlainText()});
            },
            [this, decision](const Result<void> &) {
                emit m_session.message(tr("Decision %1 is rejected.").arg(decision.id));
                emit decided();
            });
    });
}

void CaseActions::reverse(const Decision &decision)
{
    withSelection({.decision = decision.id}, [this, decision](const CaseSelection &selection) {
        auto *dialog = new DecisionDialog({tr("Reverse"), tr("Reverse decision %1").arg(decision.id),
                                           describe(decision, selection.totals) + u'\n' +
                                               tr("Its cases reopen. The decision stays in the audit log."),
                                           tr("Reverse")},
                                          m_pane);
        const QPlainTextEdit *note = dialog->addNote(tr("Why"));
        dialog->ask(
            [this, decision, note] {
                return m_session.workbench().ask(call::Reverse{decision.id, note->toPlainText()});
            },
            [this, decision](const Result<std::int64_t> &) {
                Decision reversed = decision;
                reversed.state = DecisionState::Reversed;
                emit m_session.message(tr("Decision %1 is reversed.").arg(decision.id));
                emit m_session.decisionMade(reversed);
                emit decided();
            });
    });
}

void CaseActions::reopen()
{
    const CaseRow row = m_dossier.value().caseRow.value();
    const Decision decision = m_dossier->decision.value();
    if (decision.isIndivisible()) {
        reverse(decision);
        return;
    }
    auto *dialog = new DecisionDialog(
        {tr("Reopen"), tr("Reopen case #%1").arg(row.id),
         tr("Decision %1 took %2 cases together.").arg(QString::number(decision.id), Figures::count(decision.cases)),
         tr("Reopen")},
        m_pane);
    QComboBox *which = parts::named(new QComboBox, "which");
    which->addItems({tr("This case"), tr("All of the decision’s cases")});
    dialog->addRow(tr("&Which"), which);
    const QPlainTextEdit *note = dialog->addNote(tr("Why"));
    dialog->ask(
        [=, this] {
            Workbench &workbench = m_session.workbench();
            if (which->currentIndex() == 0)
                return workbench.ask(call::Reopen{{row.id, row.revision}, note->toPlainText()});
            return workbench.ask(call::Reverse{decision.id, note->toPlainText()});
        },
        [this](const Result<std::int64_t> &count) {
            emit m_session.message(tr("Reopened: %1.").arg(Figures::count(*count)));
            emit decided();
        });
}

void CaseActions::link()
{
    askToLink({m_dossier.value().caseRow.value()});
}

void CaseActions::linkAll(const CaseFilter &filter)
{
    constexpr int kMostLinked = 1000;
    whenReady(m_session.workbench().ask(call::ListCases{filter, {.after = kMostLinked}}), this,
              [this](const Result<Page<CaseRow>> &page) {
                  if (page && page->total > 0 && page->total <= kMostLinked &&
                      std::ranges::all_of(page->rows, isLinkable))
                      askToLink(page->rows);
                  else
                      emit m_session.message(
                          page ? tr("A link takes up to %L1 cases, each with money on one side that the other lacks.")
                                     .arg(kMostLinked)
                               : page.error().text,
                          true);
              });
}

void CaseActions::askToLink(const std::vector<CaseRow> &cases)
{
    auto *dialog = new LinkDialog(m_session, cases, m_pane);
    dialog->ask([this, dialog] { return m_session.workbench().ask(call::Resolve{dialog->resolution()}); },
                [this](const Result<Decision> &decision) { announce(*decision); });
}

void CaseActions::take()
{
    const CaseRow &row = m_dossier.value().caseRow.value();
    m_session.decide(
        m_session.workbench().ask(call::Assign{{{{row.id, row.revision}}, m_session.status().operatorName()}}),
        tr("Case #%1 is yours.").arg(row.id));
    emit decided();
}

void CaseActions::assign()
{
    CaseSelection selection;
    selection.add(m_dossier.value().caseRow.value());
    askToAssign(selection, m_dossier->caseRow);
}

void CaseActions::assignAll(const CaseFilter &filter)
{
    withSelection(filter, [this](const CaseSelection &selection) { askToAssign(selection, std::nullopt); });
}

void CaseActions::askToAssign(const CaseSelection &selection, const std::optional<CaseRow> &only)
{
    auto *dialog = new AssignDialog(m_session, selection, only, m_pane);
    dialog->ask(
        [this, dialog] {
            const Result<Assignment> assignment = dialog->assignment();
            return assignment ? m_session.workbench().ask(call::Assign{*assignment})
                              : Job<void>::finished(tl::unexpected(assignment.error()));
        },
        [this](const Result<void> &) {
            emit m_session.message(tr("Assigned."));
            emit decided();
        });
}

void CaseActions::comment()
{
    const std::int64_t id = m_dossier.value().caseRow.value().id;
    auto *dialog =
        new DecisionDialog({tr("Comment"), tr("Comment on case #%1").arg(id),
                            tr("It goes into the case’s history, and cannot be changed afterwards."), tr("Add")},
                           m_pane);
    const QPlainTextEdit *note = dialog->addNote();
    dialog->ask(
        [this, id, note] {
            return m_session.workbench().ask(call::Comment{id, note->toPlainText()});
        },
        [this](const Result<void> &) { emit m_session.message(tr("The comment is added.")); });
}

void CaseActions::attach()
{
    const std::int64_t id = m_dossier.value().caseRow.value().id;
    auto *dialog = new QFileDialog(m_pane, tr("Attach to case #%1").arg(id));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this, id](const QString &path) {
        m_session.decide(m_session.workbench().ask(call::Attach{id, path}), tr("The file is attached."));
    });
    dialog->open();
}

void CaseActions::saveAttachment(const AttachmentRef &attachment)
{
    auto *dialog = new QFileDialog(m_pane, tr("Save the attachment"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(QFileInfo(attachment.name).fileName());
    connect(dialog, &QFileDialog::fileSelected, this, [this, id = attachment.id](const QString &path) {
        m_session.decide(m_session.workbench().ask(call::SaveAttachment{id, path}),
                         tr("Saved as %1.").arg(QDir::toNativeSeparators(path)));
    });
    dialog->open();
}

bool CaseActions::hasLiveTicket() const
{
    return m_dossier && m_dossier->caseRow && m_dossier->caseRow->isLiveTicket();
}

void CaseActions::openTicket()
{
    if (hasLiveTicket()) {
        comment();
        return;
    }
    askForTicket(m_dossier.value().key.value().key);
}

void CaseActions::askForTicket(const Key &key)
{
    auto *dialog = new DecisionDialog(
        {tr("Open a ticket"), tr("A customer’s ticket on %1").arg(toQString(key.number())),
         tr("It is yours until you hand it on, and closing it needs an outcome."), tr("Open the ticket")},
        m_pane);
    const QPlainTextEdit *note = dialog->addNote(tr("What the customer asks"));
    dialog->ask(
        [this, key, note] {
            return m_session.workbench().ask(call::OpenTicket{key, note->toPlainText()});
        },
        [this](const Result<std::int64_t> &id) { emit m_session.message(tr("Ticket #%1 is open.").arg(*id)); });
}

} // namespace fenhao
