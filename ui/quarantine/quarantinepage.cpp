#include "ui/quarantine/quarantinepage.h"

#include "core/api/facets/records.h"
#include "core/wording/controlstory.h"
#include "core/wording/figures.h"
#include "core/wording/keycells.h"
#include "core/wording/terms.h"
#include "ui/detail/detailpane.h"
#include "ui/dossier/recorddetail.h"
#include "ui/widgets/decisiondialog.h"
#include "ui/widgets/parts.h"

#include <QAction>
#include <QComboBox>
#include <QPlainTextEdit>

namespace fenhao {

QuarantinePage::QuarantinePage(SessionModel &session)
    : DossierPage(session, {Place::Quarantine,
                            tr("Quarantine"),
                            tr("Records that could not be read, from any day. They are kept as they came, and take no "
                               "part in matching."),
                            {{tr("Received"), 96, Column::Kind::Text, SortKey::Time},
                             {tr("Source"), 104, Column::Kind::Id, SortKey::Source},
                             {tr("Line"), 72, Column::Kind::Number, SortKey::Line},
                             {Terms::of(Field::PaymentNo), 150, Column::Kind::Id, SortKey::Number},
                             {tr("Reason"), 0, Column::Kind::Text, SortKey::Verdict}},
                            {SortKey::Time, true},
                            session.status().may(Right::SeeRaw) ? tr("Filter by any text in the record")
                                                                : tr("Filter by payment number or source")})
    , m_retry(addCommand("retry", tr("Retry…")))
    , m_dismiss(addCommand("dismiss", tr("Dismiss…")))
{
    offer({{Focus::Usual, tr("In quarantine")},
           {Focus::Cleared, tr("Taken in on a retry")},
           {Focus::Resolved, tr("Dismissed")}});
    connect(m_retry, &QAction::triggered, this, &QuarantinePage::retry);
    connect(m_dismiss, &QAction::triggered, this, &QuarantinePage::dismiss);
    connect(&detail(), &DetailPane::contentChanged, this, [this] {
        const std::optional<QuarantineRow> &row = shownQuarantined();
        const bool decides = this->session().status().may(Right::Reconcile);
        for (QAction *action : {m_retry, m_dismiss})
            action->setVisible(decides && row && row->state == QuarantineState::Open);
    });
}

QuarantineFilter QuarantinePage::filter() const
{
    QuarantineState state = QuarantineState::Open;
    if (focus() != Focus::Usual)
        state = focus() == Focus::Cleared ? QuarantineState::Retried : QuarantineState::Dismissed;
    return {.channel = session().scope().channel, .text = filterText(), .states = {state}};
}

void QuarantinePage::load(const PageRequest &request, ListPageReady ready)
{
    deliver(session().workbench().ask(call::ListQuarantine{filter(), request}), std::move(ready),
            [this](const QuarantineRow &row) {
                return ListRow{QuarantineRef{row.record}, session().cells().of(row)};
            });
}

std::optional<ListQuery> QuarantinePage::query() const
{
    return filter();
}

QString QuarantinePage::emptyText() const
{
    if (session().status().summary.counts.records == 0)
        return unlessNoData({});
    return focus() == Focus::Usual ? tr("Nothing is in quarantine.") : tr("There are none of these.");
}

std::function<QuarantineFilter()> QuarantinePage::askWhich(DecisionDialog *dialog) const
{
    QComboBox *which = parts::named(new QComboBox, "which");
    which->addItems({tr("This record"), tr("All in the list (%1)").arg(Figures::count(total()))});
    dialog->addRow(tr("&Which"), which);
    return [which, listed = filter(), record = shownQuarantined().value().record] {
        return which->currentIndex() == 0 ? QuarantineFilter{.record = record} : listed;
    };
}

void QuarantinePage::retry()
{
    auto *dialog =
        new DecisionDialog({tr("Retry"), tr("Read again under the present settings"),
                            tr("What can now be read is taken in and matched. The rest stays here."), tr("Retry")},
                           this);
    const auto which = askWhich(dialog);
    QComboBox *choice = parts::named(new QComboBox, "mapping");
    choice->addItem(tr("The same as before"));
    for (const auto &[name, mapping] : session().status().config.mappings)
        choice->addItem(toQString(name), toQString(name));
    dialog->addRow(tr("&Mapping"), choice);
    dialog->ask(
        [this, which, choice] {
            return session().workbench().ask(
                call::RetryQuarantined{which(), choice->currentData().toString().toStdString()});
        },
        [this](const Result<Retried> &retried) {
            emit session().message(tr("Taken in: %1. Still unreadable: %2.")
                                       .arg(Figures::count(retried->readable), Figures::count(retried->unreadable)),
                                   retried->readable == 0);
        });
}

void QuarantinePage::dismiss()
{
    auto *dialog = new DecisionDialog({tr("Dismiss"), tr("Set aside for good"),
                                       tr("Whatever money is in a dismissed record counts nowhere. The record is kept, "
                                          "and your reason goes in the audit log."),
                                       tr("Dismiss")},
                                      this);
    const auto which = askWhich(dialog);
    QPlainTextEdit *note = dialog->addNote(tr("Why it can be left out"));
    note->setFocus();
    dialog->ask(
        [this, which, note] {
            return session().workbench().ask(call::DismissQuarantined{which(), note->toPlainText()});
        },
        [this](const Result<Dismissed> &dismissed) {
            emit session().message(dismissed->proposal ? ControlStory::awaits(*dismissed->proposal)
                                                       : tr("Dismissed: %1.").arg(Figures::count(dismissed->records)));
        });
}

} // namespace fenhao
