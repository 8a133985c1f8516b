#pragma once

#include "ui/detail/listrow.h"
#include "ui/widgets/filejobdialog.h"
#include "ui/widgets/sessionmodel.h"

namespace fenhao {

class ListView;

/// Exports a list as it is shown: its filter, order and visible columns, with all of its rows from one moment.
class ListExportDialog : public FileJobDialog
{
    Q_OBJECT

public:
    static void open(SessionModel &session, Place place, const ListView &view, const QStringList &filters,
                     QWidget *parent);

private:
    ListExportDialog(SessionModel &session, Place place, const ListView &view, QStringList filters, QWidget *parent);

    Promised<Exported> start(const QString &path, const ProgressReport &progress);
    void readPage(const std::optional<Cursor> &last);
    void writePage(const Page<ListRow> &page, bool first);
    TableHead headFor(const Page<ListRow> &page);
    Values valuesOf(const ListRow &row) const;
    void conclude(const Result<Exported> &outcome);

    SessionModel &m_session;
    Place m_place;
    const ListView &m_view;
    QStringList m_filters;
    /// The model's columns, in the order that they are shown.
    std::vector<std::size_t> m_columns;
    bool m_withCurrency = false;

    std::shared_ptr<ListExport> m_export;
    QPromise<Result<Exported>> m_outcome;
    ProgressReport m_progress;
    std::int64_t m_total = 0;
    std::int64_t m_written = 0;
};

} // namespace fenhao
