#pragma once

#include "ui/lists/lazylistmodel.h"

#include <QItemSelection>
#include <QKeyEvent>
#include <QMenu>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPoint>
#include <QResizeEvent>
#include <QTableView>
#include <QWidget>

namespace fenhao {

/// Shows a LazyListModel, and keeps the same rows in view and the same one selected while rows come and go.
class ListView : public QTableView
{
    Q_OBJECT

public:
    explicit ListView(LazyListModel *model, QWidget *parent = nullptr);

    LazyListModel &list() const { return *m_model; }
    void refresh();

    /// The subject stays chosen after its row has left the list.
    const Subject &chosen() const { return m_chosen; }
    /// Once the chosen row leaves the list, the one that takes its place is chosen.
    void advanceWhenChosenLeaves() { m_advancing = true; }
    /// Whether the first row is chosen whenever nothing is.
    void setChoosesFirst(bool chooses) { m_choosesFirst = chooses; }

    void setEmptyText(const QString &text);

    /// Makes Space, Shift and Ctrl tick rows.
    void setTickable() { m_tickable = true; }
    /// Fills the menu with a choice of the columns that show.
    void offerColumns(QMenu *menu);
    /// copyRows() copies the ticked rows under their titles, or else the chosen one, as a spreadsheet takes them.
    void copyRows();
    void copyCell();
    void resetColumns();

signals:
    void chosenChanged(const fenhao::Subject &subject);

protected:
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    void scrollContentsBy(int dx, int dy) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    int topRow() const;
    void loadIfUncovered();
    void restorePlace(int shift);
    void choose(const Subject &subject);
    void fillWidth();
    void showHeaderMenu(const QPoint &position);

    void tickRange(int one, int other);

    LazyListModel *m_model;
    Subject m_chosen;
    QString m_emptyText;
    int m_topBeforeLoad = 0;
    int m_currentBeforeLoad = -1;
    bool m_restoring = false;
    bool m_refreshDue = false;
    bool m_advancing = false;
    bool m_choosesFirst = true;
    bool m_tickable = false;
    /// The user selected a row that had not been loaded yet.
    bool m_awaitingRow = false;
};

} // namespace fenhao
