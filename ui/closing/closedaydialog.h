#pragma once

#include "ui/widgets/sessionmodel.h"

#include <QDialog>
#include <QWidget>

namespace fenhao {

class DayCloser;

/// Compares and closes all of one day's channels. It deletes itself.
class CloseDayDialog : public QDialog
{
    Q_OBJECT

public:
    CloseDayDialog(SessionModel &session, const std::set<DayKey> &days, QWidget *parent);

    void reject() override;

private:
    DayCloser *m_closer;
};

} // namespace fenhao
