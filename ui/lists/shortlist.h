#pragma once

#include "ui/lists/listview.h"

#include <QFrame>

namespace fenhao {

/// A card with a list that is held whole. Its rows are known by their places.
class ShortList : public QFrame
{
    Q_OBJECT

public:
    ShortList(const char *name, const QString &title, std::vector<Column> columns, QWidget *parent = nullptr);

    void setRows(const std::vector<std::vector<Cell>> &rows);
    void setEmptyText(const QString &text) { m_list->setEmptyText(text); }
    void setRowsInView(int rows);
    std::optional<std::size_t> chosen() const;
    void choose(std::size_t index) { m_list->selectRow(static_cast<int>(index)); }

signals:
    void chosenChanged();
    /// A row was double-clicked.
    void activated();

private:
    std::vector<ListRow> m_rows;
    ListView *m_list;
};

} // namespace fenhao
