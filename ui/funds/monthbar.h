#pragma once

#include "core/api/values/month.h"
#include "ui/widgets/sessionmodel.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QPushButton;

namespace fenhao {

/// The month's end of one channel: where each month stands, its close, its pack and its vouchers.
class MonthBar : public QFrame
{
    Q_OBJECT

public:
    explicit MonthBar(SessionModel &session, QWidget *parent = nullptr);

    void setMonths(std::vector<MonthRow> months);

signals:
    void rowsWanted(const fenhao::FundRowFilter &filter, const QString &what);

private:
    const MonthRow &chosen() const;
    QString titleOfChosen() const;
    void showChosen();
    void closeMonth();
    void reopenMonth();
    void exportPack();
    void exportVouchers();

    SessionModel &m_session;
    std::vector<MonthRow> m_months;
    QComboBox *m_month;
    QLabel *m_state;
    QPushButton *m_copySeal;
    QPushButton *m_reopen;
    QPushButton *m_close;
};

} // namespace fenhao
