#pragma once

#include "core/api/values/suggestion.h"

#include <QComboBox>
#include <QTableWidget>
#include <QWidget>

namespace fenhao {

/// A table's own rows, with what each column is taken for above it, and why.
class ColumnGrid : public QTableWidget
{
    Q_OBJECT

public:
    explicit ColumnGrid(QWidget *parent = nullptr);

    void setTable(const TableSuggestion &table);

signals:
    /// The person has given the column a meaning, or taken its meaning away.
    void meaningChosen(const std::string &column, std::optional<fenhao::ColumnTarget> target);

private:
    void fill(const TableSample &sample);
    QComboBox *makeChoice(const std::string &column);

    TableSample m_sample;
};

} // namespace fenhao
