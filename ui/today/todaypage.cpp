#include "ui/today/todaypage.h"

#include "core/api/facets/cases.h"
#include "core/api/facets/days.h"
#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "core/wording/controlstory.h"
#include "core/wording/daystory.h"
#include "core/wording/figures.h"
#include "ui/closing/closedaydialog.h"
#include "ui/widgets/elidedlabel.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/proposaldialog.h"

#include <QFrame>

namespace fenhao {

TodayPage::TodayPage(SessionModel &session)
    : WorkPage(session)
    , m_summary(parts::named(parts::paragraph(), "todaySummary"))
    , m_scroll(new QScrollArea)
{
    setObjectName(toQString(nameOf(Place::Today)));
    QPushButton *import = parts::named(new QPushButton(tr("Import files…")), "import");
    connect(import, &QPushButton::clicked, &session, &SessionModel::importWanted);
    QBoxLayout *title = parts::row(nullptr, {}, 12);
    title->addWidget(parts::heading(tr("Today"), 140));
    title->addWidget(m_summary, 1);
    title->addWidget(import);
    m_scroll->setWidgetResizable(true);
    QBoxLayout *column = parts::column(this, {16, 12, 16, 14}, 6);
    column->addLayout(title);
    column->addWidget(m_scroll, 1);
    import->setVisible(session.status().may(Right::Reconcile));
}

CaseFilter TodayPage::toApprove() const
{
    return {.states = {CaseState::Open}, .awaitingApproval = true, .notDecidedBy = session().status().operatorName()};
}

CaseFilter TodayPage::overdue() const
{
    return {
        .states = {CaseState::Open}, .owner = session().status().operatorName(), .dueBefore = session().status().now};
}

void TodayPage::refresh()
{
    constexpr int kMostDays = 400;
    const std::int64_t entries = session().status().auditEntries;
    if (m_asking || (entries == m_readAtEntry && !m_nextReading.hasExpired()))
        return;
    m_asking = true;
    m_readAtEntry = entries;
    // Bills and cases also fall due by the clock alone.
    m_nextReading.setRemainingTime(std::chrono::seconds(10));
    Workbench &workbench = session().workbench();
    // The answers come in this order, as one lane gives them all.
    whenReady(workbench.ask(call::ListCases{toApprove(), {.after = 0}}), this,
              [this](const Result<Page<CaseRow>> &cases) { m_toApprove = cases ? cases->total : 0; });
    whenReady(workbench.ask(call::ListCases{overdue(), {.after = 0}}), this,
              [this](const Result<Page<CaseRow>> &cases) { m_overdue = cases ? cases->total : 0; });
    whenReady(
        workbench.ask(call::ListDays{{}, DayList::NotClosed, {.sort = {SortKey::Time, true}, .after = kMostDays}}),
        this, [this](const Result<Page<DayRow>> &days) {
            m_asking = false;
            m_days = days ? days->rows : std::vector<DayRow>();
            showTasks();
            if (!days)
                m_summary->setText(days.error().text);
        });
}

void TodayPage::addDays(std::vector<Task> &tasks)
{
    std::map<Day, std::vector<const DayRow *>> byDay;
    for (const DayRow &row : m_days)
        byDay[row.key.day].push_back(&row);
    const std::vector<Proposal> &proposals = session().status().proposals;
    for (const auto &[day, rows] : byDay) {
        std::set<DayKey> keys;
        QStringList states;
        bool isReady = false;
        bool needsComparing = false;
        for (const DayRow *row : rows) {
            const bool isProposed = std::ranges::any_of(proposals, [row](const Proposal &own) {
                return own.kind == ProposalKind::Close && own.day == row->key;
            });
            if (!isProposed)
                keys.insert(row->key);
            isReady = isReady || (row->hasBill && !isProposed);
            needsComparing = needsComparing || row->state == DayState::Received;
            states << tr("%1: %2").arg(channelName(row->key.channel),
                                       isProposed ? tr("Awaiting approval") : DayStory::of(row->state));
        }
        if (isReady)
            tasks.push_back({tr("Days to compare and close"), toQString(formatDay(day)),
                             states.join(QStringLiteral("  ·  ")), Tone::Accent, "closeAll",
                             needsComparing ? tr("Compare and close…") : tr("Close…"),
                             [this, keys] { (new CloseDayDialog(session(), keys, this))->open(); }});
    }
}

void TodayPage::addBills(std::vector<Task> &tasks)
{
    constexpr qsizetype kMostNamed = 7;
    std::map<std::string, QStringList> late;
    for (const DayRow &row : m_days) {
        if (row.state == DayState::Late)
            late[row.key.channel] << toQString(formatDay(row.key.day));
    }
    for (const auto &[channel, days] : late) {
        const QString named = days.mid(0, kMostNamed).join(tr(", "));
        tasks.push_back({tr("Missing bills"), channelName(channel),
                         days.size() > kMostNamed
                             ? tr("%1 and %2 earlier days").arg(named, Figures::count(days.size() - kMostNamed))
                             : named,
                         Tone::Warning, "importBill", tr("Import…"), [this] { emit session().importWanted(); }});
    }
}

void TodayPage::addApprovals(std::vector<Task> &tasks)
{
    const WorkspaceStatus &status = session().status();
    const QString section = tr("Waiting for your approval");
    if (m_toApprove > 0)
        tasks.push_back({section, tr("Decisions on cases"), tr("Cases: %1").arg(Figures::count(m_toApprove)),
                         Tone::Warning, "showApprovals", tr("Show"),
                         [this, section] { emit session().casesWanted(toApprove(), section); }});
    for (const Proposal &own : status.proposals) {
        if (own.made.actor != status.operatorName())
            tasks.push_back({section, tr("Proposal %1").arg(own.id), ControlStory::of(own), Tone::Warning, "review",
                             tr("Review…"), [this, own] { new ProposalDialog(session(), own, this); }});
    }
    for (const Withdrawal &own : status.proposedWithdrawals) {
        const Place place = own.source.kind == WithdrawalKind::File ? Place::Days : Place::Feeds;
        if (own.made.actor != status.operatorName())
            tasks.push_back({section, tr("A withdrawal by %1").arg(own.made.actor), own.note, Tone::Warning,
                             "showWithdrawal", tr("Show"), [this, place] { emit session().navigate(place); }});
    }
}

void TodayPage::addOwnCases(std::vector<Task> &tasks)
{
    const WorkspaceStatus &status = session().status();
    const QString section = tr("Cases");
    if (m_overdue > 0)
        tasks.push_back({section, tr("Yours, and overdue"), tr("Cases: %1").arg(Figures::count(m_overdue)), Tone::Bad,
                         "showOverdue", tr("Show"),
                         [this] { emit session().casesWanted(overdue(), tr("Yours, and overdue")); }});
    if (status.may(Right::Reconcile) && status.summary.inQuarantine > 0)
        tasks.push_back({section, tr("Records that could not be read"),
                         tr("Rows: %1").arg(Figures::count(status.summary.inQuarantine)), Tone::Warning,
                         "showQuarantine", tr("Show"), [this] { emit session().navigate(Place::Quarantine); }});
    if (status.may(Right::Reconcile) && status.openCases() > 0)
        tasks.push_back({section, tr("All that are open"), tr("Cases: %1").arg(Figures::count(status.openCases())),
                         Tone::Muted, "showOpen", tr("Show"), [this] { emit session().navigate(Place::Cases); }});
}

void TodayPage::showTasks()
{
    const WorkspaceStatus &status = session().status();
    std::vector<Task> tasks;
    if (status.may(Right::Approve))
        addApprovals(tasks);
    if (status.may(Right::Reconcile)) {
        addDays(tasks);
        addBills(tasks);
    }
    addOwnCases(tasks);

    if (status.summary.counts.records == 0)
        m_summary->setText(tr("There is nothing here yet. Drop an export of your orders and its bills on the window."));
    else
        m_summary->setText(tasks.empty() ? tr("Nothing needs you now.") : tr("What needs you now."));
    QStringList words;
    for (const Task &task : tasks)
        words << task.title + task.detail + task.command;
    if (std::exchange(m_shown, words) == words)
        return;

    auto *content = new QWidget;
    QBoxLayout *column = parts::column(content, {}, 6);
    for (auto task = tasks.begin(); task != tasks.end();) {
        const QString section = task->section;
        QFrame *card = parts::card();
        column->addSpacing(8);
        column->addWidget(parts::heading(section, 105));
        column->addWidget(card);
        QBoxLayout *inCard = parts::column(card, {1, 1, 1, 1}, 0);
        for (; task != tasks.end() && task->section == section; ++task) {
            if (inCard->count() > 0)
                inCard->addWidget(parts::rule());
            inCard->addWidget(makeRow(*task));
        }
    }
    column->addStretch();
    m_scroll->setWidget(content);
}

QWidget *TodayPage::makeRow(const Task &task)
{
    auto *icon = new QLabel;
    const bool isCalm = task.tone == Tone::Accent || task.tone == Tone::Muted;
    icon->setPixmap(theme::icon(isCalm ? QStringLiteral("information") : QStringLiteral("warning"), task.tone)
                        .pixmap(theme::scaled(18)));
    QLabel *title = parts::named(parts::heading(task.title), "taskTitle");
    title->setMinimumWidth(theme::scaled(200));
    ElidedLabel *detail = parts::named(new ElidedLabel(Tone::Muted), "taskDetail");
    detail->setText(task.detail);
    QPushButton *button = parts::named(
        task.tone == Tone::Accent ? parts::primaryButton(task.command) : new QPushButton(task.command), task.name);
    connect(button, &QPushButton::clicked, this, task.run);

    auto *widget = new QWidget;
    QBoxLayout *row = parts::row(widget, {14, 8, 10, 8}, 12);
    row->addWidget(icon);
    row->addWidget(title);
    row->addWidget(detail, 1);
    row->addWidget(button);
    return widget;
}

} // namespace fenhao
