#include "ui/lists/listexportdialog.h"

#include "core/wording/figures.h"
#include "core/wording/terms.h"
#include "ui/lists/listview.h"
#include "ui/widgets/scoping.h"

#include <QDir>
#include <QHeaderView>
#include <QPointer>

namespace fenhao {
namespace {

/// As many as this thread makes into cells without a stall that anyone would notice.
constexpr int kRowsOfAPage = 4000;

const Money *moneyIn(const ListRow &row)
{
    for (const Cell &cell : row.cells) {
        if (const Money *money = cell.exact ? std::get_if<Money>(&*cell.exact) : nullptr)
            return money;
    }
    return nullptr;
}

} // namespace

void ListExportDialog::open(SessionModel &session, Place place, const ListView &view, const QStringList &filters,
                            QWidget *parent)
{
    auto *dialog = new ListExportDialog(session, place, view, filters, parent);
    dialog->run(
        [dialog](const QString &path, const ProgressReport &progress) { return dialog->start(path, progress); },
        [&session](const Result<Exported> &file) {
            emit session.message(
                tr("Saved as %1. Rows: %2.").arg(QDir::toNativeSeparators(file->path), Figures::count(file->rows)));
        });
}

ListExportDialog::ListExportDialog(SessionModel &session, Place place, const ListView &view, QStringList filters,
                                   QWidget *parent)
    : FileJobDialog({tr("Export the list"), view.accessibleName(),
                     tr("All of its rows (%1), filtered and sorted as they are now, with the columns that are showing.")
                         .arg(Figures::count(view.list().total())),
                     tr("Export")},
                    view.accessibleName() + u' ' +
                        Figures::dateAndTime(session.status().now, session.zone()).remove(u':'),
                    tableEndings(), parent)
    , m_session(session)
    , m_place(place)
    , m_view(view)
    , m_filters(std::move(filters))
{
    for (int shown = 0; shown < view.horizontalHeader()->count(); ++shown) {
        if (const int column = view.horizontalHeader()->logicalIndex(shown); !view.isColumnHidden(column))
            m_columns.push_back(static_cast<std::size_t>(column));
    }
}

Promised<Exported> ListExportDialog::start(const QString &path, const ProgressReport &progress)
{
    const Scope &scope = m_session.scope();
    ReportRange range = followsPeriod(m_place) ? ReportRange{{}, scope.firstDay, scope.lastDay} : ReportRange();
    if (followsChannel(m_place) && !scope.channel.empty())
        range.channels = {scope.channel};
    m_export = m_session.workbench().exportList({path, m_view.accessibleName(), range, m_filters}, progress);
    m_progress = progress;
    m_written = 0;
    m_outcome = {};
    m_outcome.start();
    readPage({});
    return m_outcome.future();
}

void ListExportDialog::readPage(const std::optional<Cursor> &last)
{
    m_view.list().read(m_export->snapshot(), {.anchor = last, .after = kRowsOfAPage, .counted = !last},
                       [dialog = QPointer(this), first = !last](const Result<Page<ListRow>> &page) {
                           if (dialog && page)
                               dialog->writePage(*page, first);
                           else if (dialog)
                               dialog->conclude(tl::unexpected(page.error()));
                       });
}

void ListExportDialog::writePage(const Page<ListRow> &page, bool first)
{
    if (first) {
        m_total = page.total;
        m_export->begin(headFor(page));
    }
    // A further page starts at the last row of the one before.
    std::vector<Values> rows;
    for (std::size_t row = first ? 0 : 1; row < page.rows.size(); ++row)
        rows.push_back(valuesOf(page.rows[row]));
    m_written += std::ssize(rows);
    const std::optional<Cursor> last =
        page.rows.size() == kRowsOfAPage ? std::optional(page.cursors.back()) : std::nullopt;
    whenReady(m_export->add(std::move(rows)), this, [this, last](const Result<void> &added) {
        if (const Result<void> going =
                added.and_then([this] { return attempt([this] { m_progress(m_written, m_total); }); });
            !going)
            conclude(tl::unexpected(going.error()));
        else if (last)
            readPage(last);
        else
            whenReady(m_export->finish(), this, [this](const Result<Exported> &file) { conclude(file); });
    });
}

TableHead ListExportDialog::headFor(const Page<ListRow> &page)
{
    using enum TableColumn::Kind;
    TableHead head{m_view.accessibleName(), {}, {}};
    for (const std::size_t index : m_columns) {
        const Column &column = m_view.list().columns()[index];
        const TableColumn::Kind text = column.width == 0 ? Prose : Text;
        head.columns.push_back({column.title, column.kind == Column::Kind::Number ? Sum
                                              : column.kind == Column::Kind::Id   ? Id
                                                                                  : text});
    }
    m_withCurrency = std::ranges::any_of(page.rows, moneyIn);
    if (m_withCurrency)
        head.columns.push_back({Terms::of(Field::Currency), Currency});
    return head;
}

Values ListExportDialog::valuesOf(const ListRow &row) const
{
    Values values;
    for (const std::size_t column : m_columns) {
        const Cell &cell = row.cells[column];
        values.push_back(cell.exact                     ? *cell.exact
                         : cell.text == Figures::none() ? Value()
                                                        : Value(cell.text.toStdString()));
    }
    if (const Money *money = moneyIn(row); m_withCurrency)
        values.push_back(money != nullptr ? Value(std::string(money->currency.code())) : Value());
    return values;
}

void ListExportDialog::conclude(const Result<Exported> &outcome)
{
    m_export.reset();
    m_outcome.addResult(outcome);
    m_outcome.finish();
}

} // namespace fenhao
