#pragma once

#include "ui/widgets/decisiondialog.h"
#include "ui/widgets/sessionmodel.h"

class QComboBox;
class QLineEdit;

namespace fenhao {

/// Asks for the owner and the due time of one case or of many.
class AssignDialog : public DecisionDialog
{
    Q_OBJECT

public:
    /// `only` is the case, where there is just one.
    AssignDialog(const SessionModel &session, const CaseSelection &selection, const std::optional<CaseRow> &only,
                 QWidget *parent);

    Result<Assignment> assignment() const;

private:
    std::vector<CaseStamp> m_cases;
    Zone m_zone;
    Instant m_now;
    QComboBox *m_owner;
    QLineEdit *m_due;
};

} // namespace fenhao
