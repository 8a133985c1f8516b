#pragma once

#include "ui/lists/lazylistmodel.h"

#include <QTableView>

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

    /// Makes Space, Shift and Ctrl emit tickWanted(). Whoever supplies the rows keeps track of what is ticked.
    void setTickable() { m_tickable = true; }

    void resetColumns();

signals:
    void chosenChanged(const fenhao::Subject &subject);
    void tickWanted(const fenhao::Subject &subject, bool ticked);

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
    void copyChosenRow();
    void toggleTick(int row);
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
