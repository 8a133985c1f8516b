#pragma once

#include "core/api/values/funds.h"
#include "ui/widgets/sessionmodel.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace fenhao {

class ShortList;

/// One account's payouts, chargebacks and files, with what can be done to them.
class FundLists : public QWidget
{
    Q_OBJECT

public:
    explicit FundLists(SessionModel &session, QWidget *parent = nullptr);

    /// With no account, it has only the files.
    void setFunds(const Funds &funds, const std::optional<FundAccount> &account);

signals:
    void rowsWanted(const fenhao::FundRowFilter &filter, const QString &what);

private:
    void showRows();
    void offerCommands();
    const Payout *chosenPayout() const;
    void untie();
    void openTrades();
    void openDispute();

    SessionModel &m_session;
    Funds m_funds;
    bool m_hasAccount = true;
    QComboBox *m_choice;
    QStackedWidget *m_stack;
    ShortList *m_payouts;
    ShortList *m_disputes;
    ShortList *m_files;
    QLabel *m_about;
    QPushButton *m_trades;
    QPushButton *m_untie;
    QPushButton *m_tie;
    QPushButton *m_withdraw;
};

} // namespace fenhao
