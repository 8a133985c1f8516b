#pragma once

#include "ui/detail/detailpane.h"
#include "ui/lists/listview.h"
#include "ui/widgets/workpage.h"

#include <QEvent>
#include <QHideEvent>
#include <QLayout>

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;
class QSplitter;

namespace fenhao {

/// The arrangement that the list pages share: a filter above, the list, and the drill-down beside it.
class ListPage : public WorkPage
{
    Q_OBJECT

public:
    struct Design
    {
        Place place;
        QString title;
        QString purpose;
        std::vector<Column> columns;
        Sort sort{};
        /// Empty for a list with no text filter.
        QString filterHint{};
    };

    ListPage(SessionModel &session, const Design &design);

    void refresh() override;
    void focusOn(Focus focus) override;
    QStringList filters() const override;

protected:
    virtual void load(const PageRequest &request, ListPageReady ready) = 0;
    /// A list that can be long overrides this, so that the host exports it. The window sends a short one whole.
    virtual std::optional<ListQuery> query() const { return std::nullopt; }
    /// Why there are no rows, when no filter is the cause.
    virtual QString emptyText() const = 0;

    /// Completes a load with a page from the workbench, converted to list rows.
    template <typename Row, typename ToListRow>
    void deliver(const Job<Page<Row>> &job, ListPageReady ready, ToListRow toListRow)
    {
        whenReady(job, this, [ready = std::move(ready), toListRow](const Result<Page<Row>> &page) {
            ready(page.map([&toListRow](const Page<Row> &own) { return own.map(toListRow); }));
        });
    }

    /// Adds the drop-down that chooses which rows to show. The first choice is the default.
    void offer(const std::vector<std::pair<Focus, QString>> &choices);
    Focus focus() const;
    /// Adds a further drop-down, which restarts the list when it changes.
    QComboBox *addChoice(const char *objectName, const QString &accessibleName);
    void addAboveList(QLayout *layout);
    void addBelowFilter(QWidget *widget);
    void addBesideTitle(QWidget *widget);
    /// A command on what the drill-down shows: a button there, and an entry in the list's menu.
    QAction *addCommand(const char *name, const QString &text, bool primary = false);
    DetailPane &detail() const { return *m_detail; }
    ListView &list() const { return *m_list; }
    void setPurpose(const QString &text);
    QString purpose() const;
    std::string filterText() const;
    std::int64_t total() const { return m_model->total(); }
    void restart();

    /// The Escape key calls this, unless there are ticks to clear.
    virtual void clearFilter();

    /// Returns `text`, unless no records or events are in scope. That gets its own words, as it must not look like "no
    /// differences".
    QString unlessNoData(const QString &text) const;

    bool eventFilter(QObject *watched, QEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void addTextFilter(const QString &hint);
    QLayout *makeFoot(Place place, QWidget &filters);
    void addCopying();
    void showCount();
    QString layoutName(const char *part) const;

    LazyListModel *m_model;
    ListView *m_list;
    DetailPane *m_detail;
    QSplitter *m_splitter;
    QBoxLayout *m_column;
    QBoxLayout *m_titleRow;
    QBoxLayout *m_filterRow;
    QLabel *m_purpose;
    QLabel *m_count;
    QLineEdit *m_filter = nullptr;
    QComboBox *m_focus = nullptr;
    QTimer m_typingPause;
    bool m_stale = true;
};

} // namespace fenhao
