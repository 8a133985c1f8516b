#pragma once

#include "core/api/values/recheck.h"
#include "ui/connections/connectiondialog.h"

class QLineEdit;

namespace fenhao {

/// Sets a recheck source up, and asks it about one payment or refund.
class SourceDialog : public ConnectionDialog
{
    Q_OBJECT

public:
    /// `question` has the channel and the side.
    SourceDialog(Workbench &workbench, const Connection &source, Question question, Config draft, QWidget *parent);

private:
    void test(const std::optional<Connection> &connection) override;

    Question m_question;
    QLineEdit *m_paymentNo;
    QLineEdit *m_refundNo;
};

} // namespace fenhao
