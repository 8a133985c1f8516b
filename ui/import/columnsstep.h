#pragma once

#include "core/api/values/suggestion.h"
#include "ui/import/importplan.h"
#include "ui/widgets/sessionmodel.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>
#include <QVariant>
#include <QWidget>

namespace fenhao {

class ColumnGrid;

/// The wizard's second step: one table with what was worked out about it, for the person to confirm or change.
class ColumnsStep : public QWidget
{
    Q_OBJECT

public:
    ColumnsStep(const SessionModel &session, ImportPlan &plan, QWidget *parent = nullptr);

    const ImportPlan::TablePlace &place() const { return m_place; }
    void setPlace(const ImportPlan::TablePlace &place);

private:
    using Choices = std::vector<std::pair<QString, QString>>;

    QWidget *makeSettings();
    void showTable();
    void showWords(const TableSuggestion &table);
    /// Adds a row for each word under a column. `choices` are each meaning and its caption.
    void addWords(QFormLayout *form, ColumnTarget target, const Choices &choices,
                  const std::function<QVariant(const std::string &word)> &meaningOf,
                  const std::function<void(Mapping &, const std::string &word, const std::string &meaning)> &set);
    void edit(const std::function<void(Mapping &)> &change);
    void setMeaning(const std::string &column, std::optional<ColumnTarget> target);

    const SessionModel &m_session;
    ImportPlan &m_plan;
    ImportPlan::TablePlace m_place;
    /// The rows of words are made anew only when this changes, so that a choice keeps the focus.
    std::optional<std::pair<ImportPlan::TablePlace, Mapping>> m_wordsOf;

    QLabel *m_doubts;
    QLabel *m_notes;
    ColumnGrid *m_grid;
    QComboBox *m_sheet;
    QComboBox *m_encoding;
    QComboBox *m_rows;
    QComboBox *m_unit;
    QScrollArea *m_words;
};

} // namespace fenhao
