#pragma once

#include "ui/widgets/decisiondialog.h"
#include "ui/widgets/sessionmodel.h"

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace fenhao {

/// Edits a channel's rules for its funds, and the account codes of its vouchers.
class FundRulesDialog : public DecisionDialog
{
    Q_OBJECT

public:
    FundRulesDialog(SessionModel &session, const std::string &channel, QWidget *parent);

private:
    QSpinBox *addDays(const char *name, const QString &label);
    QWidget *makeCodes();
    void showChannel();
    Config edited() const;

    Config m_config;
    QComboBox *m_channel;
    QLineEdit *m_account;
    QLineEdit *m_payers;
    QSpinBox *m_settleDays = nullptr;
    QSpinBox *m_payoutDays = nullptr;
    QSpinBox *m_evidenceDays = nullptr;
    EnumArray<LedgerAccount, QLineEdit *> m_codes;
};

} // namespace fenhao
