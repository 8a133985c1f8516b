#include "ui/funds/fundspage.h"

#include "core/api/facets/funds.h"
#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "core/wording/figures.h"
#include "core/wording/fundterms.h"
#include "ui/funds/fundlists.h"
#include "ui/funds/fundrulesdialog.h"
#include "ui/funds/monthbar.h"
#include "ui/funds/waterfall.h"
#include "ui/widgets/parts.h"

#include <QComboBox>

namespace fenhao {

FundsPage::FundsPage(SessionModel &session)
    : WorkPage(session)
    , m_account(parts::named(new QComboBox, "fundAccount", tr("Channel and currency")))
    , m_cases(parts::named(parts::linkButton({}), "fundCases"))
    , m_empty(parts::named(parts::paragraph(tr("Looking…")), "noFunds"))
    , m_waterfall(new Waterfall)
    , m_standing(parts::named(parts::paragraph(), "fundStanding"))
    , m_lists(new FundLists(session))
    , m_monthBar(new MonthBar(session))
{
    setObjectName(toQString(nameOf(Place::Funds)));
    QPushButton *settings = parts::named(new QPushButton(tr("Settings…")), "fundSettings");
    QPushButton *import = parts::named(new QPushButton(tr("Import files…")), "importStatements");
    QBoxLayout *title = parts::row(nullptr, {}, 12);
    title->addWidget(parts::heading(tr("Funds"), 140));
    title->addWidget(parts::paragraph(tr("From the takings to the bank. Each bar opens its rows.")), 1);
    title->addWidget(settings);
    title->addWidget(import);
    QBoxLayout *middle = parts::row(nullptr, {}, 10);
    middle->addWidget(makeCard(), 1);
    middle->addWidget(m_lists, 1);
    QBoxLayout *column = parts::column(this, {16, 12, 16, 14}, 10);
    column->addLayout(title);
    column->addLayout(middle, 1);
    column->addWidget(m_monthBar);

    const auto offerButtons = [this, settings, import] {
        settings->setVisible(this->session().status().may(Right::Administer));
        import->setVisible(this->session().status().may(Right::Reconcile));
    };
    offerButtons();
    connect(&session, &SessionModel::refreshed, this, offerButtons);
    connect(import, &QPushButton::clicked, &session, &SessionModel::importWanted);
    connect(settings, &QPushButton::clicked, this, [this] {
        new FundRulesDialog(this->session(),
                            chosenBalance() != nullptr ? chosenBalance()->account.channel : std::string(), this);
    });
    connect(m_account, &QComboBox::activated, this, &FundsPage::showAccount);
    connect(m_cases, &QPushButton::clicked, this, [this] {
        const FundBalance &balance = *chosenBalance();
        emit this->session().casesWanted(
            {.scope = {balance.account.channel, this->session().scope().firstDay, this->session().scope().lastDay},
             .states = {CaseState::Open},
             .kinds = kFundKinds},
            tr("Open cases in the funds"));
    });
    connect(m_waterfall, &Waterfall::chosen, this, &FundsPage::openLine);
    connect(m_lists, &FundLists::rowsWanted, this, &FundsPage::rowsWanted);
    connect(m_monthBar, &MonthBar::rowsWanted, this, &FundsPage::rowsWanted);
}

QWidget *FundsPage::makeCard()
{
    m_account->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setContentsMargins(40, 0, 40, 0);
    m_standing->setContentsMargins(12, 0, 12, 0);
    QBoxLayout *head = parts::row(nullptr, {10, 0, 6, 0});
    head->addWidget(m_account);
    head->addStretch();
    head->addWidget(m_cases);
    QFrame *card = parts::card();
    QBoxLayout *column = parts::column(card, {1, 9, 1, 10}, 6);
    column->addLayout(head);
    column->addWidget(m_empty, 1);
    column->addWidget(m_waterfall, 1);
    column->addWidget(m_standing);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_account, m_cases, m_waterfall})
        widget->hide();
    return card;
}

void FundsPage::refresh()
{
    const std::pair wanted(session().status().auditEntries, session().scope());
    if (m_isReading || m_readFor == wanted)
        return;
    m_readFor = wanted;
    m_isReading = true;
    const Job<Funds> funds = session().workbench().ask(call::GetFunds{session().scope()});
    const Job<std::vector<MonthRow>> months = session().workbench().ask(call::ListMonths{session().scope()});
    whenReady(months, this, [this, funds](const Result<std::vector<MonthRow>> &listed) {
        m_months = listed.value_or(std::vector<MonthRow>());
        whenReady(funds, this, std::bind_front(&FundsPage::showFunds, this));
    });
}

void FundsPage::showFunds(const Result<Funds> &funds)
{
    m_isReading = false;
    m_funds = funds.value_or(Funds());
    m_empty->setText(funds ? tr("No channel has a fund bill in this period. Drop its fund bills and the bank’s "
                                "statements on the window.")
                           : funds.error().text);
    const QString before = m_account->currentText();
    m_account->clear();
    for (const FundBalance &own : m_funds.balances)
        m_account->addItem(channelName(own.account.channel) + QStringLiteral(" · ") +
                           toQString(own.account.currency.code()));
    m_account->setCurrentIndex(std::max(0, m_account->findText(before)));
    showAccount();
    if (!funds)
        m_readFor.reset();
    else if (isVisible())
        refresh();
}

const FundBalance *FundsPage::chosenBalance() const
{
    return m_funds.balances.empty() ? nullptr
                                    : &m_funds.balances.at(static_cast<std::size_t>(m_account->currentIndex()));
}

void FundsPage::showAccount()
{
    const FundBalance *balance = chosenBalance();
    m_empty->setVisible(balance == nullptr);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_account, m_cases, m_waterfall, m_standing})
        widget->setVisible(balance != nullptr);
    m_lists->setFunds(m_funds, balance != nullptr ? std::optional(balance->account) : std::nullopt);
    std::vector<MonthRow> months;
    std::ranges::copy_if(m_months, std::back_inserter(months), [balance](const MonthRow &own) {
        return balance != nullptr && own.key.channel == balance->account.channel;
    });
    m_monthBar->setMonths(std::move(months));
    if (balance == nullptr)
        return;
    m_waterfall->setBalance(*balance);
    const Cell standing = FundStory::standing(*balance);
    m_standing->setText(standing.text);
    parts::setTone(m_standing, standing.tone);
    const auto open = std::ranges::count_if(m_funds.differences, [balance](const FundDifference &own) {
        return own.state == CaseState::Open && own.key.channel == balance->account.channel;
    });
    m_cases->setText(open > 0 ? tr("Open cases: %1").arg(Figures::count(open)) : tr("No open case"));
    m_cases->setEnabled(open > 0);
}

void FundsPage::openLine(FundLine line)
{
    const FundBalance &balance = *chosenBalance();
    emit rowsWanted({balance.account, balance.firstDay, balance.lastDay, line},
                    tr("%1 of %2, %3 to %4: %5")
                        .arg(FundTerms::of(line), channelName(balance.account.channel),
                             toQString(formatDay(balance.firstDay)), toQString(formatDay(balance.lastDay)),
                             Figures::money(balance[line])));
}

} // namespace fenhao
