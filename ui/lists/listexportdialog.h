#pragma once

#include "core/api/values/listquery.h"
#include "ui/widgets/sessionmodel.h"

#include <QWidget>

namespace fenhao {

class ListView;

/// Exports a list as it is shown: its filter, order and visible columns, with all of its rows from one moment.
class ListExportDialog
{
    Q_DECLARE_TR_FUNCTIONS(ListExportDialog)

public:
    static void open(SessionModel &session, Place place, const ListView &view, const QStringList &filters,
                     QWidget *parent);

private:
    static ShownList describe(const SessionModel &session, Place place, const ListView &view);
    static void ask(SessionModel &session, const ShownList &list, std::int64_t rows, QWidget *parent);
};

} // namespace fenhao
