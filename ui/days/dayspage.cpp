#include "ui/days/dayspage.h"

#include "core/api/facets/days.h"
#include "core/api/facets/reports.h"
#include "core/base/timetext.h"
#include "core/config/calendar.h"
#include "core/config/channelname.h"
#include "core/wording/controlstory.h"
#include "core/wording/daystory.h"
#include "core/wording/figures.h"
#include "core/wording/keycells.h"
#include "core/wording/tone.h"
#include "ui/days/daydetail.h"
#include "ui/detail/detailpane.h"
#include "ui/evidence/evidencedialogs.h"
#include "ui/widgets/decisiondialog.h"
#include "ui/widgets/jobbar.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/withdrawaldialog.h"

#include <QAction>
#include <QPlainTextEdit>

namespace fenhao {

DaysPage::DaysPage(SessionModel &session)
    : ListPage(session,
               {Place::Days,
                tr("Days"),
                tr("The bill is the final word. Drop bills and exports on the window, just as they were downloaded."),
                {{tr("Day"), 96, Column::Kind::Text, SortKey::Time},
                 {Column::channel().title, 0},
                 {tr("State"), 88},
                 Column{tr("Payments"), 122, Column::Kind::Number}.summed(),
                 {tr("Refunds"), 104, Column::Kind::Number},
                 {tr("Fees"), 92, Column::Kind::Number},
                 {tr("Cases"), 74, Column::Kind::Number}},
                {SortKey::Time, true}})
    , m_job(new JobBar)
    , m_error(parts::errorLabel())
    , m_missing(parts::named(parts::paragraph({}, Tone::Warning), "missingDays"))
    , m_firstCompare(addCommand("compare", tr("Compare"), true))
    , m_close(addCommand("closeDay", tr("Close the day…"), true))
    , m_compare(addCommand("compareAgain", tr("Compare again")))
    , m_reopen(addCommand("reopenDay", tr("Reopen…")))
    , m_quiet(addCommand("noTrades", tr("It had no trades…")))
    , m_withdraw(parts::named(new QPushButton(tr("Withdraw a file…")), "withdraw"))
    , m_bundle(addCommand("bundle", tr("Evidence…")))
    , m_archive(addCommand("archive", tr("Archive…")))
{
    offer({{Focus::Usual, tr("With records or files")},
           {Focus::Waiting, tr("Not closed")},
           {Focus::Missing, tr("Missing")}});
    QPushButton *import = parts::named(new QPushButton(tr("Import files…")), "import");
    addBesideTitle(m_job);
    addBesideTitle(m_withdraw);
    addBesideTitle(import);
    m_withdraw->setEnabled(false);
    QBoxLayout *errorRow = parts::row();
    errorRow->addWidget(m_error);
    errorRow->addWidget(m_missing);
    m_missing->hide();
    addAboveList(errorRow);

    const auto offerImport = [this, import] { import->setEnabled(this->session().status().may(Right::Reconcile)); };
    offerImport();
    connect(&session, &SessionModel::refreshed, import, offerImport);
    connect(import, &QPushButton::clicked, &session, &SessionModel::importWanted);
    connect(&detail(), &DetailPane::contentChanged, this, &DaysPage::offerCommands);
    addDrillDown();
    connect(m_firstCompare, &QAction::triggered, this, &DaysPage::compare);
    connect(m_compare, &QAction::triggered, this, &DaysPage::compare);
    connect(m_close, &QAction::triggered, this, &DaysPage::closeDay);
    connect(m_reopen, &QAction::triggered, this, &DaysPage::reopenDay);
    connect(m_quiet, &QAction::triggered, this, &DaysPage::declareQuiet);
    connect(m_withdraw, &QPushButton::clicked, this, [this] {
        const DayRow &row = m_shown.value();
        new WithdrawalDialog(this->session(), row, titleOf(row.key), this);
    });
    connect(m_bundle, &QAction::triggered, this,
            [this] { EvidenceDialogs::bundle(this->session(), m_shown.value().key.day, this); });
    connect(m_archive, &QAction::triggered, this, &DaysPage::archive);
}

void DaysPage::load(const PageRequest &request, ListPageReady ready)
{
    DayList which = DayList::Known;
    if (focus() != Focus::Usual)
        which = focus() == Focus::Waiting ? DayList::NotClosed : DayList::Missing;
    deliver(session().workbench().ask(call::ListDays{session().scope(), which, request}), std::move(ready), toListRow);
    whenReady(session().workbench().ask(call::ListDays{session().scope(), DayList::Missing, {.after = 0}}), this,
              [this](const Result<Page<DayRow>> &missing) {
                  parts::showError(m_missing, missing ? DayStory::missing(missing->total) : QString());
              });
}

QString DaysPage::emptyText() const
{
    return session().status().summary.counts.records == 0
               ? tr("There are no days yet. Import a bill, and an export of your books.")
               : unlessNoData(focus() == Focus::Waiting ? tr("Every day is closed.") : tr("There are none of these."));
}

ListRow DaysPage::toListRow(const DayRow &row)
{
    const auto billed = [&row](Minor SideFigures::*sum) {
        Cell cell(DayStory::billed(row, sum), row.versions.empty() || row.isOutdated() ? Tone::Muted : Tone::Text);
        if (!row.versions.empty() && row.versions.back().figures.bridges.size() == 1) {
            const auto &[currency, bridge] = *row.versions.back().figures.bridges.begin();
            cell.exact = Money{bridge.sides[Side::Channel].*sum, currency};
        }
        return cell;
    };
    return {row.key,
            {toQString(formatDay(row.key.day)),
             KeyCells::channel({row.key.channel, {}, {}}),
             {DayStory::of(row.state), toneOf(row.state)},
             billed(&SideFigures::paymentSum),
             billed(&SideFigures::refundSum),
             billed(&SideFigures::fees),
             Cell::count(row.openCases, row.openCases > 0 ? Tone::Bad : Tone::Muted)}};
}

QString DaysPage::titleOf(const DayKey &day)
{
    return tr("%1, %2").arg(channelName(day.channel), toQString(formatDay(day.day)));
}

void DaysPage::addDrillDown()
{
    connect(&detail(), &DetailPane::subjectChanged, this, [this] { m_shown.reset(); });
    detail().addKind<DayKey>([this](const DayKey &day) {
        detail().fetch(session().workbench().ask(call::GetDay{day}), [this](const DayRow &row) {
            m_shown = row;
            Detail shown = DayDetail::of(row, session().zone(row.key.channel), session().status().now);
            shown.copyLabel = tr("Copy seal");
            shown.copyText = row.seal() ? toQString(row.seal()->toText()) : QString();
            detail().display(std::move(shown));
        });
    });
    detail().addLink<LinesRef>([this](const LinesRef &lines) { emit linesWanted(lines); });
    detail().addLink<CasesRef>([this](const CasesRef &cases) {
        session().setScope({cases.day.channel, cases.day.day, cases.day.day});
        emit session().navigate(Place::Cases);
    });
}

void DaysPage::offerCommands()
{
    const std::optional<DayRow> &row = m_shown;
    const WorkspaceStatus &status = session().status();
    const std::optional<DayState> state =
        row && status.may(Right::Reconcile) ? std::optional(row->state) : std::nullopt;
    m_bundle->setVisible(row && status.may(Right::SeeRaw) && !status.bundleDay);
    m_archive->setVisible(state == DayState::Closed && status.may(Right::Administer));
    m_firstCompare->setVisible(state == DayState::Received);
    m_compare->setVisible(state == DayState::Compared);
    m_close->setVisible(state == DayState::Compared);
    m_reopen->setVisible(state == DayState::Closed);
    m_quiet->setVisible(state == DayState::Late || state == DayState::Expected);
    const bool withdraws =
        status.may(Right::Reconcile) || (status.may(Right::Approve) && !status.proposedWithdrawals.empty());
    m_withdraw->setEnabled(!m_job->isBusy() && row && withdraws && !row->closing &&
                           !(row->files[Side::Channel].empty() && row->files[Side::Business].empty()));
    if (!row)
        return;
    m_archive->setText(row->archivePath.isEmpty() || row->archiveUnfinished ? tr("Archive…") : tr("Moved…"));
    m_firstCompare->setEnabled(!m_job->isBusy());
    m_compare->setEnabled(!m_job->isBusy());
    m_close->setEnabled(!m_job->isBusy() && row->obstacleToClosing().isEmpty());
    m_close->setToolTip(parts::toolTipFor(row->obstacleToClosing()));
    m_quiet->setEnabled(Calendar(session().channel(row->key.channel)).endOf(row->key.day) <= session().status().now);
}

void DaysPage::compare()
{
    runComparison({m_shown.value().key});
}

void DaysPage::runComparison(const call::CompareDay &asked)
{
    const DayKey &day = asked.day;
    m_error->hide();
    setFocus();
    whenReady(m_job->follow(session().workbench().ask(asked), tr("Comparing %1").arg(titleOf(day))), this,
              [this, day](const Result<Comparison> &result) {
                  if (result)
                      emit session().message(tr("%1 is compared.").arg(titleOf(day)));
                  else if (result.error().code == ErrorCode::NeedsConsent)
                      askAboutFlood(day, result.error().text);
                  else if (!m_job->isCancelled())
                      parts::showError(m_error, tr("%1 was not compared. %2").arg(titleOf(day), result.error().text));
                  m_job->finish();
                  offerCommands();
              });
    offerCommands();
}

void DaysPage::askAboutFlood(const DayKey &day, const QString &warning)
{
    auto *dialog = new DecisionDialog({tr("A flood of cases"), titleOf(day), warning, tr("Compare anyway")}, this);
    dialog->preferCancel(tr("Check the files first"));
    // The comparison runs on the page, where it shows its progress and can be cancelled.
    dialog->ask([this, day] { return session().workbench().ask(call::GetDay{day}); },
                [this, day](const Result<DayRow> &) { runComparison({.day = day, .evenIfFlood = true}); });
}

void DaysPage::closeDay()
{
    const DayRow row = m_shown.value();
    const Comparison &comparison = row.versions.back();
    const bool proposes = session().status().config.cases.closeApproval;
    auto *dialog = new DecisionDialog(
        {tr("Close the day"), titleOf(row.key),
         DayStory::outcome(comparison.figures) + QLatin1String("\n\n") +
             tr("Open cases that carry forward: %1. Whatever arrives later shows as a post-close entry.")
                 .arg(Figures::count(row.openCases)),
         proposes ? tr("Send for approval") : tr("Close the day")},
        this);
    const QPlainTextEdit *note = dialog->addNote(tr("Optional"));
    dialog->ask(
        [this, day = row.key, id = comparison.id, note] {
            return session().workbench().ask(call::CloseDay{day, id, note->toPlainText()});
        },
        [this, day = row.key](const Result<std::optional<Seal>> &seal) {
            emit session().message((*seal ? tr("%1 is closed. Copy its seal, and keep that elsewhere.")
                                          : tr("%1 closes once a second person approves that."))
                                       .arg(titleOf(day)));
        });
}

void DaysPage::reopenDay()
{
    const DayKey day = m_shown.value().key;
    const std::int64_t seen = m_shown->closing.value().comparisonId;
    auto *dialog =
        new DecisionDialog({tr("Reopen the day"), titleOf(day),
                            tr("The close stays in the audit log, and your reason goes beside it."), tr("Reopen")},
                           this);
    const QPlainTextEdit *note = dialog->addNote(tr("Why the day is being reopened"));
    dialog->ask(
        [this, day, seen, note] {
            return session().workbench().ask(call::ReopenDay{day, seen, note->toPlainText()});
        },
        [this, day](const Result<void> &) { emit session().message(tr("%1 is open again.").arg(titleOf(day))); });
}

void DaysPage::archive()
{
    const DayRow row = m_shown.value();
    const Day day = row.key.day;
    if (row.archiveUnfinished) {
        finishArchiving(row);
        return;
    }
    if (!row.archivePath.isEmpty()) {
        EvidenceDialogs::findArchive(session(), day, row.archivePath, this);
        return;
    }
    whenReady(session().workbench().ask(call::ListDays{{{}, day, day}, DayList::Known, {.after = kMaxChannels}}), this,
              [this, day](const Result<Page<DayRow>> &days) {
                  for (const DayRow &own : days ? days->rows : std::vector<DayRow>()) {
                      if (!own.closing) {
                          emit session().message(DayStory::againstArchiving(own.key), true);
                          return;
                      }
                  }
                  EvidenceDialogs::archive(session(), day, this);
              });
}

void DaysPage::finishArchiving(const DayRow &row)
{
    whenReady(
        m_job->follow(session().workbench().ask(call::ArchiveDay{row.key.day, {row.archivePath}}), tr("Archiving")),
        this, [this, day = row.key.day, path = row.archivePath](const Result<Archived> &archived) {
            if (archived) {
                emit session().message(tr("The workspace is %1 smaller.").arg(Figures::bytes(archived->freedBytes)));
            } else if (!m_job->isCancelled()) {
                emit session().message(archived.error().text, true);
                EvidenceDialogs::findArchive(session(), day, path, this);
            }
            m_job->finish();
        });
}

void DaysPage::declareQuiet()
{
    const DayKey day = m_shown.value().key;
    auto *dialog = new DecisionDialog({tr("A day with no trades"), titleOf(day),
                                       tr("Some channels give no bill for such a day. Your word stands in for an empty "
                                          "one, and any payment that we have for the day will be a difference."),
                                       tr("It had no trades")},
                                      this);
    if (const QString warning = DayStory::againstQuietDay(m_shown.value()); !warning.isEmpty())
        dialog->addPanel(parts::named(parts::paragraph(warning, Tone::Bad), "warning"));
    dialog->ask([this, day] { return session().workbench().ask(call::DeclareQuietDay{day}); },
                [this, day](const Result<std::optional<std::int64_t>> &proposal) {
                    emit session().message(*proposal ? ControlStory::awaits(**proposal)
                                                     : tr("%1 has an empty bill.").arg(titleOf(day)));
                });
}

} // namespace fenhao
