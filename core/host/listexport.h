#pragma once

#include "core/api/values/reportrequest.h"
#include "core/api/values/table.h"
#include "core/base/result.h"

#include <QFuture>

namespace fenhao {

class Workbench;

template <typename T>
using Promised = QFuture<Result<T>>;

struct ListRequest
{
    QString path;
    QString title;
    ReportRange range;
    /// In words, beside the range.
    QStringList filters;
};

/// The export of a list that the window makes, as only the window knows how it is shown. Dropping it cancels it.
class ListExport
{
public:
    ListExport() = default;
    virtual ~ListExport() = default;
    Q_DISABLE_COPY_MOVE(ListExport)

    /// All of its answers are from the moment that the export began.
    virtual Workbench &snapshot() = 0;
    /// Once, before any rows.
    virtual void begin(const TableHead &head) = 0;
    virtual Promised<void> add(std::vector<Values> rows) = 0;
    virtual Promised<Exported> finish() = 0;
};

} // namespace fenhao
