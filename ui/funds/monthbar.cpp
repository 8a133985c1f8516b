#include "ui/funds/monthbar.h"

#include "core/api/facets/funds.h"
#include "core/api/facets/reports.h"
#include "core/config/channelname.h"
#include "core/wording/figures.h"
#include "core/wording/fundstory.h"
#include "core/wording/reportterms.h"
#include "ui/funds/voucherdialog.h"
#include "ui/widgets/parts.h"

#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace fenhao {

MonthBar::MonthBar(SessionModel &session, QWidget *parent)
    : QFrame(parent)
    , m_session(session)
    , m_month(parts::named(new QComboBox, "month", tr("Month")))
    , m_state(parts::named(parts::paragraph(), "monthState"))
    , m_copySeal(parts::named(new QPushButton(tr("Copy seal")), "copyMonthSeal"))
    , m_reopen(parts::named(new QPushButton(tr("Reopen…")), "reopenMonth"))
    , m_close(parts::named(parts::primaryButton(tr("Close the month…")), "closeMonth"))
{
    setProperty("card", true);
    m_month->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QPushButton *pack = parts::named(new QPushButton(tr("Pack…")), "monthPack");
    QPushButton *vouchers = parts::named(new QPushButton(tr("Vouchers…")), "vouchers");
    QBoxLayout *row = parts::row(this, {12, 8, 10, 8});
    row->addWidget(parts::heading(tr("Month end")));
    row->addWidget(m_month);
    row->addWidget(m_state, 1);
    for (QPushButton *button : {pack, vouchers, m_copySeal, m_reopen, m_close})
        row->addWidget(button);
    connect(m_month, &QComboBox::activated, this, &MonthBar::showChosen);
    connect(pack, &QPushButton::clicked, this, &MonthBar::exportPack);
    connect(vouchers, &QPushButton::clicked, this, &MonthBar::exportVouchers);
    connect(m_copySeal, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(toQString(chosen().close->seal().toText())); });
    connect(m_reopen, &QPushButton::clicked, this, &MonthBar::reopenMonth);
    connect(m_close, &QPushButton::clicked, this, &MonthBar::closeMonth);
    hide();
}

void MonthBar::setMonths(std::vector<MonthRow> months)
{
    m_months = std::move(months);
    const QString before = m_month->currentText();
    m_month->clear();
    for (const MonthRow &month : m_months)
        m_month->addItem(toQString(month.key.name()));
    m_month->setCurrentIndex(std::max(0, m_month->findText(before)));
    setVisible(!m_months.empty());
    if (!m_months.empty())
        showChosen();
}

const MonthRow &MonthBar::chosen() const
{
    return m_months.at(static_cast<std::size_t>(m_month->currentIndex()));
}

QString MonthBar::titleOfChosen() const
{
    return tr("%1, %2").arg(channelName(chosen().key.channel), toQString(chosen().key.name()));
}

void MonthBar::showChosen()
{
    const MonthRow &month = chosen();
    const Cell state = FundStory::of(month);
    const bool mayAct = m_session.status().may(Right::Reconcile);
    m_state->setText(state.text);
    parts::setTone(m_state, state.tone);
    m_copySeal->setVisible(month.close.has_value());
    m_reopen->setVisible(mayAct && month.close);
    m_close->setVisible(mayAct && !month.close);
    m_close->setEnabled(month.obstacles.isEmpty());
}

void MonthBar::closeMonth()
{
    auto *dialog = new DecisionDialog(
        {tr("Close the month"), titleOfChosen(),
         tr("Its days are closed and its funds tie. Once it is closed, its statements cannot be withdrawn nor its days "
            "reopened."),
         m_session.status().config.cases.closeApproval ? tr("Send for approval") : tr("Close the month")},
        this);
    const QPlainTextEdit *note = dialog->addNote(tr("Optional"));
    dialog->ask(
        [this, month = chosen(), note] {
            return m_session.workbench().ask(call::CloseMonth{month.key, month.figures, note->toPlainText()});
        },
        [this, title = titleOfChosen()](const Result<std::optional<Seal>> &seal) {
            emit m_session.message((*seal ? tr("%1 is closed. Copy its seal, and keep that elsewhere.")
                                          : tr("%1 closes once a second person approves that."))
                                       .arg(title));
        });
}

void MonthBar::reopenMonth()
{
    auto *dialog =
        new DecisionDialog({tr("Reopen the month"), titleOfChosen(),
                            tr("The close stays in the audit log, and your reason goes beside it."), tr("Reopen")},
                           this);
    const QPlainTextEdit *note = dialog->addNote(tr("Why the month is being reopened"));
    dialog->ask(
        [this, month = chosen().key, note] {
            return m_session.workbench().ask(call::ReopenMonth{month, note->toPlainText()});
        },
        [this, title = titleOfChosen()](const Result<void> &) {
            emit m_session.message(tr("%1 is open again.").arg(title));
        });
}

void MonthBar::exportPack()
{
    const MonthKey month = chosen().key;
    const QString title = ReportTerms::titleOf(ReportKind::MonthEnd);
    auto *dialog = new FileJobDialog(
        {title, titleOfChosen(), ReportTerms::purposeOf(ReportKind::MonthEnd), tr("Export")},
        title + u' ' + titleOfChosen().remove(u','), {QStringLiteral("pdf"), QStringLiteral("xlsx")}, this);
    QLineEdit *ledger = parts::named(new QLineEdit, "ledgerBalance");
    ledger->setPlaceholderText(tr("Optional: the bank account’s balance in your ledger at the month’s end"));
    dialog->addRow(tr("&Ledger balance"), ledger, 0);
    const std::string account = m_session.channel(month.channel).funds.value_or(FundRules()).bankAccount;
    dialog->run(
        [this, month, account, ledger](const QString &path) {
            ReportRequest request{ReportKind::MonthEnd, {{month.channel}, month.firstDay, month.lastDay()}, language()};
            if (!ledger->text().trimmed().isEmpty())
                request.ledgerBalances[account] = ledger->text().toStdString();
            return m_session.workbench().ask(call::ExportReport{request, path});
        },
        [this](const Result<Exported> &file) {
            emit m_session.message(
                tr("Saved as %1. Rows: %2.").arg(QDir::toNativeSeparators(file->path), Figures::count(file->rows)));
        });
}

void MonthBar::exportVouchers()
{
    const MonthKey month = chosen().key;
    const auto *dialog =
        new VoucherDialog(m_session, {month.channel, month.firstDay, month.lastDay()}, titleOfChosen(), this);
    connect(dialog, &VoucherDialog::rowsWanted, this, &MonthBar::rowsWanted);
}

} // namespace fenhao
