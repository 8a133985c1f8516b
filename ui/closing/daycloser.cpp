#include "ui/closing/daycloser.h"

#include "core/api/facets/cases.h"
#include "core/api/facets/days.h"
#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "core/wording/controlstory.h"
#include "core/wording/figures.h"
#include "core/wording/keycells.h"
#include "core/wording/terms.h"
#include "ui/closing/daycells.h"
#include "ui/lists/shortlist.h"
#include "ui/widgets/jobbar.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>

namespace fenhao {

namespace {

constexpr int kMostCasesShown = 200;
constexpr qsizetype kMostLinesShown = 4;

QString titleOf(const DayKey &day)
{
    return DayCloser::tr("%1, %2").arg(channelName(day.channel), toQString(formatDay(day.day)));
}

QString firstLines(QStringList lines)
{
    if (const qsizetype more = lines.size() - kMostLinesShown; more > 1)
        lines = lines.first(kMostLinesShown) << DayCloser::tr("And %1 more.").arg(more);
    return lines.join(u'\n');
}

} // namespace

DayCloser::DayCloser(SessionModel &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_list(new ShortList("closingDays", tr("Days"), DayCells::columns()))
    , m_casesHeading(parts::heading({}))
    , m_cases(new ShortList("differences", tr("Open cases"),
                            {{Column::number().title, 190, Column::Kind::Id},
                             {Column::channel().title, 110},
                             {tr("Difference"), 0},
                             {Column::moneyOf(Side::Business).title, 110, Column::Kind::Number},
                             {Column::moneyOf(Side::Channel).title, 130, Column::Kind::Number},
                             {tr("Delta"), 110, Column::Kind::Number}}))
    , m_obstacles(parts::named(parts::paragraph({}, Tone::Bad), "obstacles"))
    , m_undecided(parts::named(parts::paragraph({}, Tone::Warning), "undecided"))
    , m_note(parts::named(new QLineEdit, "note", tr("Note")))
    , m_job(new JobBar)
{
    m_note->setPlaceholderText(tr("A note for the close, if you like. Open cases carry forward."));
    QBoxLayout *head = parts::row(nullptr, {0, 4, 0, 0});
    head->addWidget(m_casesHeading, 1);
    head->addWidget(m_job);
    QBoxLayout *column = parts::column(this);
    column->addWidget(m_list);
    column->addLayout(head);
    column->addWidget(m_cases, 1);
    for (QLabel *label : {m_obstacles, m_undecided}) {
        column->addWidget(label);
        label->hide();
    }
    column->addWidget(m_note);
}

void DayCloser::compare(const std::set<DayKey> &days)
{
    m_days.clear();
    m_failures.clear();
    for (const DayKey &day : days)
        m_days.emplace_back().key = day;
    m_list->setRowsInView(std::clamp(static_cast<int>(days.size()), 1, 5));
    m_list->setEmptyText(tr("Comparing…"));
    m_isBusy = true;
    emit changed();
    lookAt(0, true);
}

bool DayCloser::cancel()
{
    m_job->cancel();
    return m_job->isBusy();
}

void DayCloser::lookAt(std::size_t index, bool mayCompare)
{
    if (index == m_days.size()) {
        listCases();
        return;
    }
    const DayKey day = m_days[index].key;
    whenReady(m_session.workbench().ask(call::GetDay{day}), this, [=, this](const Result<DayRow> &row) {
        if (row)
            m_days[index] = *row;
        else
            m_failures[day] = row.error().text;
        const bool isDue = row && row->state == DayState::Received && !m_failures.contains(day);
        if (!isDue || !mayCompare) {
            lookAt(index + 1, mayCompare || (m_job->isBusy() && !m_job->isCancelled()));
            return;
        }
        whenReady(m_job->follow(m_session.workbench().ask(call::CompareDay{day}), tr("Comparing %1").arg(titleOf(day))),
                  this, [=, this](const Result<Comparison> &compared) {
                      if (!compared)
                          m_failures[day] = compared.error().text;
                      lookAt(index, false);
                  });
    });
}

void DayCloser::listCases()
{
    m_job->finish();
    CaseFilter filter{.states = {CaseState::Open}};
    for (const DayRow &row : m_days) {
        filter.scope.firstDay = std::min(filter.scope.firstDay.value_or(row.key.day), row.key.day);
        filter.scope.lastDay = std::max(filter.scope.lastDay.value_or(row.key.day), row.key.day);
    }
    const PageRequest largest{.sort = {SortKey::AtRisk, true}, .after = kMostCasesShown};
    whenReady(m_session.workbench().ask(call::ListCases{filter, largest}), this,
              [=, this](const Result<Page<CaseRow>> &open) {
                  m_casesHeading->setText(open ? tr("Open cases: %1").arg(Figures::count(open->total))
                                               : open.error().text);
                  std::vector<std::vector<Cell>> rows;
                  for (const CaseRow &row : open ? open->rows : std::vector<CaseRow>()) {
                      const std::optional<Money> gap = row.kind == CaseKind::Difference ? row.delta : std::nullopt;
                      rows.push_back({row.isAboutKey() ? KeyCells::number(row.key) : Cell(toQString(row.reference)),
                                      KeyCells::channel(row.key), Terms::difference(row),
                                      KeyCells::moneyOf(Side::Business, row.verdict, row.amount, gap),
                                      KeyCells::moneyOf(Side::Channel, row.verdict, row.amount, gap),
                                      Cell::delta(row.delta)});
                  }
                  m_cases->setRows(rows);
                  CaseFilter proposed = filter;
                  proposed.awaitingApproval = true;
                  whenReady(m_session.workbench().ask(call::ListCases{proposed, largest}), this,
                            [this](const Result<Page<CaseRow>> &page) {
                                showDays(page ? page->rows : std::vector<CaseRow>());
                            });
              });
}

void DayCloser::showDays(const std::vector<CaseRow> &proposed)
{
    std::vector<std::vector<Cell>> rows;
    QStringList obstacles;
    for (const DayRow &row : m_days) {
        rows.push_back(DayCells::of(row));
        const QString obstacle = m_failures.contains(row.key) ? m_failures.at(row.key) : row.obstacleToClosing();
        if (!obstacle.isEmpty() && !row.closing)
            obstacles << (row.hasBill ? tr("%1: %2").arg(titleOf(row.key), obstacle) : obstacle);
    }
    m_list->setRows(rows);
    m_cases->setEmptyText(obstacles.isEmpty() ? tr("There is no difference.")
                                              : tr("There are none so far, but not every day is ready."));
    parts::showError(m_obstacles, firstLines(obstacles));
    parts::showError(m_undecided, firstLines(undecided(proposed)));
    m_note->setVisible(!closable().empty());
    m_isBusy = false;
    emit changed();
}

QStringList DayCloser::undecided(const std::vector<CaseRow> &proposed) const
{
    const WorkspaceStatus &status = m_session.status();
    QStringList lines;
    for (const Proposal &proposal : status.proposals) {
        if (proposal.kind == ProposalKind::Dismissal || std::ranges::count(m_days, proposal.day, &DayRow::key) > 0)
            lines << tr("Proposal %1 is undecided: %2").arg(QString::number(proposal.id), ControlStory::of(proposal));
    }
    for (const Withdrawal &own : status.proposedWithdrawals)
        lines << tr("A withdrawal that %1 proposed is undecided: %2").arg(own.made.actor, own.note.left(100));
    std::map<std::int64_t, QStringList> casesOfDecision;
    for (const CaseRow &row : proposed)
        casesOfDecision[row.decision.value_or(0)] << QStringLiteral("#%1").arg(row.id);
    for (const auto &[decision, cases] : casesOfDecision) {
        const QString named = cases.mid(0, 8).join(tr(", ")) + (cases.size() > 8 ? QStringLiteral("…") : QString());
        lines << tr("Decision %1 awaits approval, so its cases carry forward as open: %2")
                     .arg(QString::number(decision), named);
    }
    return lines;
}

std::vector<DayRow> DayCloser::closable() const
{
    std::vector<DayRow> days;
    std::ranges::copy_if(m_days, std::back_inserter(days), [this](const DayRow &row) {
        return row.obstacleToClosing().isEmpty() && !m_failures.contains(row.key);
    });
    return days;
}

QString DayCloser::closingText() const
{
    if (m_session.status().config.cases.closeApproval)
        return tr("Send for approval");
    const auto open = std::ranges::count_if(m_days, [](const DayRow &row) { return !row.closing; });
    if (canClose() && std::ssize(closable()) < open)
        return tr("Close those that are ready");
    const auto isOtherDay = [this](const DayRow &row) { return row.key.day != m_days.front().key.day; };
    return std::ranges::any_of(m_days, isOtherDay) ? tr("Close these days") : tr("Close the day");
}

void DayCloser::closeDays()
{
    const std::vector<DayRow> days = closable();
    m_isBusy = true;
    emit changed();
    closeNext(days, 0, 0);
}

void DayCloser::closeNext(std::vector<DayRow> rest, int closedDays, int proposed)
{
    if (rest.empty()) {
        emit m_session.message(
            proposed > 0
                ? tr("Channels’ days that close once a second person approves: %1.").arg(proposed)
                : tr("Channels’ days closed: %1. Copy their seals from the Days page, and keep those elsewhere.")
                      .arg(closedDays));
        emit closed();
        return;
    }
    const DayRow row = rest.front();
    rest.erase(rest.begin());
    whenReady(m_session.workbench().ask(call::CloseDay{row.key, row.versions.back().id, m_note->text()}), this,
              [=, this](const Result<std::optional<Seal>> &seal) {
                  if (seal) {
                      closeNext(rest, closedDays + (*seal ? 1 : 0), proposed + (*seal ? 0 : 1));
                      return;
                  }
                  m_failures[row.key] = seal.error().text;
                  lookAt(0, false);
              });
}

} // namespace fenhao
