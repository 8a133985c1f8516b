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

    void refresh();

    /// It stays chosen after its row has left the list.
    const Subject &chosen() const { return m_chosen; }
    /// Once the chosen row leaves the list, the one that takes its place is chosen.
    void advanceWhenChosenLeaves() { m_advancing = true; }
    /// Whether the first row is chosen whenever nothing is.
    void setChoosesFirst(bool chooses) { m_choosesFirst = chooses; }

    void setEmptyText(const QString &text);
    void resetColumns();

signals:
    void chosenChanged(const fenhao::Subject &subject);

protected:
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    void scrollContentsBy(int dx, int dy) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    int topRow() const;
    void loadIfUncovered();
    void restorePlace(int shift);
    void choose(const Subject &subject);
    void fillWidth();
    void showHeaderMenu(const QPoint &position);
    void copyChosenRow();

    LazyListModel *m_model;
    Subject m_chosen;
    QString m_emptyText;
    int m_topBeforeLoad = 0;
    int m_currentBeforeLoad = -1;
    bool m_restoring = false;
    bool m_refreshDue = false;
    bool m_advancing = false;
    bool m_choosesFirst = true;
    /// The user selected a row that had not been loaded yet.
    bool m_awaitingRow = false;
};

} // namespace fenhao
