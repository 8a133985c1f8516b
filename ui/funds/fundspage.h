#pragma once

#include "core/api/values/month.h"
#include "ui/widgets/workpage.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace fenhao {

class FundLists;
class MonthBar;
class Waterfall;

/// Where each channel's money is, from the takings to the bank.
class FundsPage : public WorkPage
{
    Q_OBJECT

public:
    explicit FundsPage(SessionModel &session);

    void refresh() override;

signals:
    void rowsWanted(const fenhao::FundRowFilter &filter, const QString &what);

private:
    QWidget *makeCard();
    void showFunds(const Result<Funds> &funds);
    void showAccount();
    const FundBalance *chosenBalance() const;
    void openLine(FundLine line);

    Funds m_funds;
    std::vector<MonthRow> m_months;
    /// The funds are read again only when the audit log has grown, or the scope has changed.
    std::optional<std::pair<std::int64_t, Scope>> m_readFor;
    bool m_isReading = false;
    QComboBox *m_account;
    QPushButton *m_cases;
    QLabel *m_empty;
    Waterfall *m_waterfall;
    QLabel *m_standing;
    FundLists *m_lists;
    MonthBar *m_monthBar;
};

} // namespace fenhao
