#include "ui/funds/fundrulesdialog.h"

#include "core/api/facets/admin.h"
#include "core/config/channelname.h"
#include "core/wording/fundterms.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>

namespace fenhao {

FundRulesDialog::FundRulesDialog(SessionModel &session, const std::string &channel, QWidget *parent)
    : DecisionDialog({tr("Settings of the funds"), tr("From the channel to the bank"),
                      tr("Lateness goes by the days that the files cover. A channel whose bills are fetched gets its "
                         "fund bills fetched too."),
                      tr("Save")},
                     parent)
    , m_config(session.status().config)
    , m_channel(parts::named(new QComboBox, "channel"))
    , m_account(parts::named(new QLineEdit, "bankAccount"))
    , m_payers(parts::named(new QLineEdit, "payers"))
{
    setMinimumWidth(theme::scaled(720));
    std::set<std::string> names{channel};
    std::ranges::copy(session.status().channels(), std::inserter(names, names.end()));
    names.erase("");
    for (const std::string &name : names)
        m_channel->addItem(channelName(name), toQString(name));
    m_channel->setCurrentIndex(std::max(0, m_channel->findData(toQString(channel))));
    m_account->setPlaceholderText(tr("Any account"));
    m_payers->setPlaceholderText(tr("The provider’s usual names, or parts of names such as 财付通, TENPAY"));
    addRow(tr("&Channel"), m_channel);
    addRow(tr("&Bank account"), m_account);
    addRow(tr("&Pays as"), m_payers);
    m_settleDays = addDays("settleDays", tr("Days to &settle"));
    m_payoutDays = addDays("payoutDays", tr("Days to reach the ban&k"));
    m_evidenceDays = addDays("evidenceDays", tr("Days to &answer a chargeback"));
    addRow(tr("Account codes"), makeCodes());
    showChannel();
    setConfirmEnabled(!names.empty());
    connect(m_channel, &QComboBox::currentIndexChanged, this, &FundRulesDialog::showChannel);
    ask(
        [this, &session, version = session.status().configVersion] {
            return session.workbench().ask(call::SetConfig{edited(), version});
        },
        [&session](const auto &) { emit session.message(tr("The settings are saved.")); });
}

QSpinBox *FundRulesDialog::addDays(const char *name, const QString &label)
{
    QSpinBox *days = parts::named(new QSpinBox, name);
    days->setRange(0, FundRules::kMostDays);
    days->setButtonSymbols(QAbstractSpinBox::NoButtons);
    days->setFixedWidth(theme::scaled(90));
    addRow(label, days);
    return days;
}

QWidget *FundRulesDialog::makeCodes()
{
    auto *panel = new QWidget;
    auto *grid = parts::layout<QGridLayout>(panel, {}, 6);
    for (int place = 0; const LedgerAccount account : allOf<LedgerAccount>()) {
        QLineEdit *code = m_codes[account] = new QLineEdit;
        code->setObjectName(toQString(nameOf(account)) + QLatin1String("Code"));
        code->setAccessibleName(FundTerms::of(account));
        code->setPlaceholderText(toQString(FundRules::usualCodeOf(account)));
        code->setFixedWidth(theme::scaled(90));
        grid->addWidget(code, place / 2, place % 2 * 2);
        grid->addWidget(parts::label(FundTerms::of(account), Tone::Muted), place / 2, place % 2 * 2 + 1);
        ++place;
    }
    return panel;
}

void FundRulesDialog::showChannel()
{
    const FundRules rules =
        m_config.channel(m_channel->currentData().toString().toStdString()).funds.value_or(FundRules());
    QStringList payers;
    std::ranges::transform(rules.payers, std::back_inserter(payers), toQString);
    m_account->setText(toQString(rules.bankAccount));
    m_payers->setText(payers.join(QLatin1String(", ")));
    m_settleDays->setValue(rules.settleDays);
    m_payoutDays->setValue(rules.payoutDays);
    m_evidenceDays->setValue(rules.evidenceDays);
    for (const LedgerAccount account : allOf<LedgerAccount>())
        m_codes[account]->setText(rules.codes.contains(account) ? toQString(rules.codeOf(account)) : QString());
}

Config FundRulesDialog::edited() const
{
    FundRules rules{m_account->text().trimmed().toStdString(),
                    {},
                    m_settleDays->value(),
                    m_payoutDays->value(),
                    m_evidenceDays->value()};
    static const QRegularExpression separators(QStringLiteral(R"(\s*[,;，；、]+\s*)"));
    for (const QString &payer : m_payers->text().trimmed().split(separators, Qt::SkipEmptyParts))
        rules.payers.push_back(payer.toStdString());
    for (const LedgerAccount account : allOf<LedgerAccount>()) {
        if (const QString code = m_codes[account]->text().trimmed(); !code.isEmpty())
            rules.codes[account] = code.toStdString();
    }
    Config config = m_config;
    config.channels[m_channel->currentData().toString().toStdString()].funds = rules;
    return config;
}

} // namespace fenhao
