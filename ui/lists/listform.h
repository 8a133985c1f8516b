#pragma once

#include "ui/lists/shortlist.h"

class QPushButton;

namespace fenhao {

/// A short list in a form, with buttons to add to it and to change or remove the chosen row.
class ListForm : public QWidget
{
    Q_OBJECT

public:
    /// The buttons are named `add`, `edit` and `remove`, followed by `noun`.
    ListForm(const char *noun, const QString &title, const QString &addText, std::vector<Column> columns);

protected:
    void setRows(const std::vector<std::vector<Cell>> &rows);

    /// Edits the row, or adds a new one if `row` is empty.
    virtual void edit(std::optional<std::size_t> row) = 0;
    virtual void remove(std::size_t row) = 0;

private:
    ShortList *m_list;
    QPushButton *m_edit;
    QPushButton *m_remove;
};

} // namespace fenhao
