#pragma once

#include "core/api/values/counterpart.h"
#include "ui/detail/listrow.h"
#include "ui/widgets/decisiondialog.h"
#include "ui/widgets/sessionmodel.h"

#include <QLabel>
#include <QPlainTextEdit>

class QLineEdit;

namespace fenhao {

class ShortList;

/// Sets cases that differ one way against cases that differ the other, side by side, with what is left over.
class LinkDialog : public DecisionDialog
{
    Q_OBJECT

public:
    /// The first of `cases` is the one that counterparts are suggested for.
    LinkDialog(SessionModel &session, std::vector<CaseRow> cases, QWidget *parent);

    Resolution resolution() const;

private:
    QWidget *makePanel();
    std::vector<Cell> cellsOf(const CaseRow &row) const;
    std::vector<CaseRow> casesOf(Side side) const;
    void add(const CaseRow &row);
    void addTyped();
    void remove(Side side);
    void showCases();

    SessionModel &m_session;
    std::vector<CaseRow> m_cases;
    std::vector<Counterpart> m_suggestions;
    PerSide<ShortList *> m_sides;
    ShortList *m_suggested;
    QPushButton *m_accept;
    QLineEdit *m_number;
    QLabel *m_remainder;
    QLabel *m_notFound;
    QPlainTextEdit *m_note = nullptr;
};

} // namespace fenhao
