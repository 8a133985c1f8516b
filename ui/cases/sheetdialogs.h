#pragma once

#include "ui/widgets/sessionmodel.h"

#include <QWidget>

namespace fenhao {

/// Sends cases out to a spreadsheet, and takes the decisions back.
class SheetDialogs
{
    Q_DECLARE_TR_FUNCTIONS(SheetDialogs)

public:
    static void send(SessionModel &session, const CaseFilter &filter, QWidget *parent);
    /// Asks for the file, shows what it would decide, and makes one decision of that.
    static void take(SessionModel &session, QWidget *parent);

private:
    class Taking;
};

} // namespace fenhao
