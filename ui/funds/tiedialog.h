#pragma once

#include "core/api/values/funds.h"
#include "ui/widgets/decisiondialog.h"
#include "ui/widgets/sessionmodel.h"

class QLineEdit;
class QListWidget;

namespace fenhao {

class ShortList;

/// Ties a payout to a bank line by hand, together with any others that the line pays.
class TieDialog : public DecisionDialog
{
    Q_OBJECT

public:
    /// `all` are the channel's payouts, of which the open ones can be tied along with it.
    TieDialog(SessionModel &session, Payout payout, const std::vector<Payout> &all, QWidget *parent);

private:
    void showSuggestions(const Result<std::vector<TieSuggestion>> &suggestions);
    void followChosenLine();
    void showRemainder();
    HandTie tie() const;

    Payout m_payout;
    std::vector<Payout> m_others;
    std::vector<TieSuggestion> m_suggestions;
    ShortList *m_lines;
    QListWidget *m_together;
    QLineEdit *m_rate;
    QLabel *m_remainder;
    QPlainTextEdit *m_note = nullptr;
};

} // namespace fenhao
