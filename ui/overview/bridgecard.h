#pragma once

#include "ui/widgets/sessionmodel.h"

#include <QFrame>

class QBoxLayout;
class QComboBox;

namespace fenhao {

class BridgeLine;

/// Shows the steps from our total to the channel's, line by line, and beside them what the totals do not show.
class BridgeCard : public QFrame
{
    Q_OBJECT

public:
    explicit BridgeCard(SessionModel &session, QWidget *parent = nullptr);

    void refresh();
    /// The bridge in the currency that is chosen; empty while there are no events.
    std::optional<Bridge> bridge() const;

signals:
    void currencyChanged();

private:
    BridgeLine *addLine(const char *name, const QString &caption, Place place, Focus focus);
    void offerCurrencies();
    void showFindings();

    SessionModel &m_session;
    QBoxLayout *m_column;
    QComboBox *m_currency;
    BridgeLine *m_books = nullptr;
    BridgeLine *m_waiting = nullptr;
    BridgeLine *m_rechecking = nullptr;
    BridgeLine *m_long = nullptr;
    BridgeLine *m_short = nullptr;
    BridgeLine *m_resolved = nullptr;
    BridgeLine *m_ignored = nullptr;
    BridgeLine *m_channel = nullptr;
    BridgeLine *m_unexplained = nullptr;
    BridgeLine *m_feesOver = nullptr;
    BridgeLine *m_feesUnder = nullptr;
    BridgeLine *m_findings = nullptr;
    BridgeLine *m_provisional = nullptr;
    BridgeLine *m_unconfirmed = nullptr;
    BridgeLine *m_quarantined = nullptr;
};

} // namespace fenhao
