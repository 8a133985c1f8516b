#pragma once

#include "core/base/instant.h"
#include "ui/widgets/decisiondialog.h"

class QCalendarWidget;

namespace fenhao {

/// Asks for a first and a last day, or a whole month, on two calendars.
class PeriodDialog : public DecisionDialog
{
    Q_OBJECT

public:
    using Days = std::pair<Day, Day>;

    PeriodDialog(const Days &days, QWidget *parent);

    Days days() const;

private:
    QCalendarWidget *m_first;
    QCalendarWidget *m_last;
};

} // namespace fenhao
