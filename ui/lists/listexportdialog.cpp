#include "ui/lists/listexportdialog.h"

#include "core/api/facets/reports.h"
#include "core/wording/figures.h"
#include "ui/lists/listview.h"
#include "ui/widgets/filejobdialog.h"
#include "ui/widgets/scoping.h"

#include <QDir>
#include <QHeaderView>

namespace fenhao {

void ListExportDialog::open(SessionModel &session, Place place, const ListView &view, const QStringList &filters,
                            QWidget *parent)
{
    ShownList shown = describe(session, place, view);
    shown.filters = filters;
    view.list().queryForExport([&session, shown, rows = view.list().total(), parent](const Result<ListQuery> &query) {
        if (!query) {
            emit session.message(query.error().text, true);
            return;
        }
        ShownList list = shown;
        list.query = *query;
        ask(session, list, rows, parent);
    });
}

ShownList ListExportDialog::describe(const SessionModel &session, Place place, const ListView &view)
{
    using enum TableColumn::Kind;
    const Scope &scope = session.scope();
    ShownList list{.sort = view.list().sortOrder(), .scope = scope, .title = view.accessibleName()};
    if (followsPeriod(place))
        list.range = {{}, scope.firstDay, scope.lastDay};
    if (followsChannel(place) && !scope.channel.empty())
        list.range.channels = {scope.channel};

    for (int shown = 0; shown < view.horizontalHeader()->count(); ++shown) {
        const int index = view.horizontalHeader()->logicalIndex(shown);
        const Column &column = view.list().columns()[static_cast<std::size_t>(index)];
        TableColumn::Kind kind = column.width == 0 ? Prose : Text;
        if (column.kind != Column::Kind::Text)
            kind = column.kind == Column::Kind::Number ? Sum : Id;
        if (!view.isColumnHidden(index))
            list.columns.push_back({static_cast<std::size_t>(index), {column.title, kind}});
    }
    return list;
}

void ListExportDialog::ask(SessionModel &session, const ShownList &list, std::int64_t rows, QWidget *parent)
{
    auto *dialog = new FileJobDialog(
        {tr("Export the list"), list.title,
         tr("All of its rows (%1), filtered and sorted as they are now, with the columns that are showing.")
             .arg(Figures::count(rows)),
         tr("Export")},
        list.title + u' ' + Figures::dateAndTime(session.status().now, session.zone()).remove(u':'),
        FileJobDialog::tableEndings(), parent);
    dialog->run(
        [&session, list](const QString &path) {
            return session.workbench().ask(call::ExportList{list, path});
        },
        [&session](const Result<Exported> &file) {
            emit session.message(
                tr("Saved as %1. Rows: %2.").arg(QDir::toNativeSeparators(file->path), Figures::count(file->rows)));
        });
}

} // namespace fenhao
