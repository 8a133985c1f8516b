#include "ui/funds/fundlists.h"

#include "core/api/facets/funds.h"
#include "core/base/timetext.h"
#include "core/wording/daystory.h"
#include "core/wording/figures.h"
#include "core/wording/fundstory.h"
#include "core/wording/fundterms.h"
#include "core/wording/terms.h"
#include "ui/funds/tiedialog.h"
#include "ui/lists/shortlist.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/withdrawaldialog.h"

#include <QComboBox>
#include <QFileInfo>
#include <QPlainTextEdit>
#include <QStackedWidget>

namespace fenhao {

FundLists::FundLists(SessionModel &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_choice(parts::named(new QComboBox, "fundList", tr("Rows to show")))
    , m_stack(new QStackedWidget)
    , m_payouts(new ShortList("payouts", tr("Payouts"),
                              {{tr("Day"), 96},
                               {tr("Payout"), 0, Column::Kind::Id},
                               {tr("Amount"), 124, Column::Kind::Number},
                               {tr("State"), 88},
                               {tr("Bank’s line"), 110, Column::Kind::Id}}))
    , m_disputes(new ShortList("disputes", tr("Chargebacks"),
                               {{tr("Opened"), 96},
                                {Column::number().title, 0, Column::Kind::Id},
                                {tr("Taken"), 104, Column::Kind::Number},
                                {tr("Fees"), 90, Column::Kind::Number},
                                {tr("State"), 130}}))
    , m_files(new ShortList("fundFiles", tr("Statements"),
                            {{tr("From"), 96},
                             {tr("File"), 0, Column::Kind::Id},
                             {tr("Read as"), 180},
                             {tr("Rows"), 76, Column::Kind::Number}}))
    , m_about(parts::named(parts::paragraph(), "aboutChosen"))
    , m_trades(parts::named(new QPushButton(tr("Its trades")), "payoutTrades"))
    , m_untie(parts::named(new QPushButton(tr("Undo the tie…")), "untie"))
    , m_tie(parts::named(new QPushButton(tr("Tie by hand…")), "tie"))
    , m_withdraw(parts::named(new QPushButton(tr("Withdraw…")), "withdrawStatement"))
{
    m_choice->addItems({tr("Payouts"), tr("Chargebacks"), tr("Statements")});
    m_payouts->setEmptyText(tr("There are no payouts in this period."));
    m_disputes->setEmptyText(tr("There are no chargebacks in this period."));
    m_files->setEmptyText(tr("There are no statements in this period."));
    m_about->setAlignment(Qt::AlignTop);
    m_about->setMinimumHeight(2 * m_about->fontMetrics().lineSpacing());
    QBoxLayout *head = parts::row();
    head->addWidget(m_choice);
    head->addStretch();
    for (QPushButton *button : {m_trades, m_untie, m_tie, m_withdraw})
        head->addWidget(button);
    for (ShortList *list : {m_payouts, m_disputes, m_files}) {
        m_stack->addWidget(list);
        connect(list, &ShortList::chosenChanged, this, &FundLists::offerCommands);
    }
    QBoxLayout *column = parts::column(this);
    column->addLayout(head);
    column->addWidget(m_stack, 1);
    column->addWidget(m_about);

    connect(m_choice, &QComboBox::currentIndexChanged, this, &FundLists::offerCommands);
    connect(m_trades, &QPushButton::clicked, this, &FundLists::openTrades);
    connect(m_payouts, &ShortList::activated, this, &FundLists::openTrades);
    connect(m_disputes, &ShortList::activated, this, &FundLists::openDispute);
    connect(m_untie, &QPushButton::clicked, this, &FundLists::untie);
    connect(m_tie, &QPushButton::clicked, this,
            [this] { new TieDialog(m_session, *chosenPayout(), m_funds.payouts, this); });
    connect(m_withdraw, &QPushButton::clicked, this,
            [this] { new WithdrawalDialog(m_session, m_funds.files.at(m_files->chosen().value()), this); });
    offerCommands();
}

void FundLists::setFunds(const Funds &funds, const std::optional<FundAccount> &account)
{
    m_funds = funds;
    std::erase_if(m_funds.payouts, [&account](const Payout &own) {
        return FundAccount{own.channel, own.amount.currency} != account;
    });
    std::erase_if(m_funds.disputes, [&account](const Dispute &own) {
        return FundAccount{own.channel, own.taken.currency} != account;
    });
    std::erase_if(m_funds.files, [&account](const ImportRow &file) {
        return account && std::ranges::none_of(file.statements, [&account](const Statement &own) {
                   return own.channel.empty() || own.channel == account->channel;
               });
    });
    std::ranges::reverse(m_funds.payouts);
    std::ranges::reverse(m_funds.disputes);
    if (std::exchange(m_hasAccount, account.has_value()) != account.has_value())
        m_choice->setCurrentIndex(m_stack->indexOf(account ? m_payouts : m_files));
    showRows();
    offerCommands();
}

void FundLists::showRows()
{
    std::vector<std::vector<Cell>> rows;
    rows.reserve(m_funds.payouts.size());
    for (const Payout &own : m_funds.payouts)
        rows.push_back(
            {toQString(formatDay(own.day)),
             toQString(own.reference),
             Cell::money(own.amount),
             {FundTerms::of(own.state), toneOf(own.state)},
             {own.lines.empty() ? Figures::none() : toQString(own.lines.front().movement.reference), Tone::Muted}});
    m_payouts->setRows(std::exchange(rows, {}));
    for (const Dispute &own : m_funds.disputes)
        rows.push_back({toQString(formatDay(own.opened)),
                        toQString(own.number),
                        Cell::money(own.taken),
                        Cell::money(own.fees),
                        {FundTerms::of(own.state), toneOf(own.state)}});
    m_disputes->setRows(std::exchange(rows, {}));
    for (const ImportRow &own : m_funds.files)
        rows.push_back({toQString(formatDay(own.statements.front().firstDay)),
                        QFileInfo(own.path).fileName(),
                        {Terms::format(own.format), Tone::Muted},
                        Cell::count(own.records)});
    m_files->setRows(rows);
}

const Payout *FundLists::chosenPayout() const
{
    const std::optional<std::size_t> chosen =
        m_stack->currentWidget() == m_payouts ? m_payouts->chosen() : std::nullopt;
    return chosen && *chosen < m_funds.payouts.size() ? &m_funds.payouts[*chosen] : nullptr;
}

void FundLists::offerCommands()
{
    m_stack->setCurrentIndex(m_choice->currentIndex());
    const auto chosenIn = [this](const ShortList *list, const auto &items) {
        return m_stack->currentWidget() == list && list->chosen() < items.size() && list->chosen()
                   ? &items[*list->chosen()]
                   : nullptr;
    };
    const Payout *payout = chosenPayout();
    const Dispute *dispute = chosenIn(m_disputes, m_funds.disputes);
    const ImportRow *file = chosenIn(m_files, m_funds.files);
    const WorkspaceStatus &status = m_session.status();
    const bool mayAct = status.may(Right::Reconcile);
    m_trades->setVisible(payout != nullptr && !payout->batch.empty());
    m_untie->setVisible(mayAct && payout != nullptr && payout->tieId);
    m_tie->setVisible(mayAct && payout != nullptr && !payout->tieId && payout->state != PayoutState::Arrived);
    m_withdraw->setVisible(file != nullptr &&
                           (mayAct || (status.may(Right::Approve) && !status.proposedWithdrawals.empty())));
    QString about;
    if (payout != nullptr && payout->tiedBy)
        about = tr("%1: %2").arg(FundTerms::of(*payout->tiedBy), FundStory::of(*payout));
    else if (dispute != nullptr)
        about = tr("Evidence is due by %1. Given back: %2. Double-click it for its case.")
                    .arg(toQString(formatDay(dispute->evidenceDue)), Figures::money(dispute->returned));
    else if (file != nullptr)
        about = FundStory::of(file->statements.front());
    m_about->setText(about);
    m_about->setVisible(!about.isEmpty());
}

void FundLists::untie()
{
    const Payout payout = *chosenPayout();
    auto *dialog =
        new DecisionDialog({tr("Undo the tie"), toQString(payout.reference),
                            tr("The payout and its bank line are free again, and may get cases."), tr("Undo")},
                           this);
    const QPlainTextEdit *note = dialog->addNote(tr("Why, for the audit log"));
    dialog->ask(
        [this, id = payout.tieId.value(), note] {
            return m_session.workbench().ask(call::UntiePayouts{id, note->toPlainText()});
        },
        [this](const Result<void> &) { emit m_session.message(tr("The tie is undone.")); });
}

void FundLists::openTrades()
{
    if (const Payout *payout = chosenPayout(); payout != nullptr && !payout->batch.empty())
        emit rowsWanted({.account = {payout->channel, payout->amount.currency}, .batch = payout->batch},
                        tr("What payout %1 pays").arg(toQString(payout->reference)));
}

void FundLists::openDispute()
{
    const std::optional<std::size_t> chosen = m_disputes->chosen();
    if (const std::optional<std::int64_t> id = chosen ? m_funds.disputes.at(*chosen).caseId : std::nullopt)
        emit m_session.casesWanted({.ids = std::vector{*id}}, tr("Case #%1").arg(*id));
}

} // namespace fenhao
