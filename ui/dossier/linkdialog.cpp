#include "ui/dossier/linkdialog.h"

#include "core/api/facets/cases.h"
#include "core/api/facets/records.h"
#include "core/wording/casestory.h"
#include "core/wording/figures.h"
#include "core/wording/keycells.h"
#include "core/wording/terms.h"
#include "ui/lists/shortlist.h"
#include "ui/widgets/parts.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QShortcut>

namespace fenhao {
namespace {

/// If `last` is given, a further column with that title takes the spare room.
std::vector<Column> columns(const QString &last = {})
{
    std::vector<Column> all{{Column::number().title, last.isEmpty() ? 0 : 200, Column::Kind::Id},
                            Column::channel(),
                            {Terms::of(Field::Time), 92},
                            {LinkDialog::tr("Delta"), 104, Column::Kind::Number}};
    if (!last.isEmpty())
        all.push_back({last, 0});
    return all;
}

} // namespace

LinkDialog::LinkDialog(SessionModel &session, std::vector<CaseRow> cases, QWidget *parent)
    : DecisionDialog(
          {tr("Link by hand"), tr("Link cases that are one and the same money"),
           tr("They are resolved together. No verdict or total changes, and if any of them changes they all reopen."),
           tr("Link")},
          parent)
    , m_session(session)
    , m_cases(std::move(cases))
    , m_sides{{new ShortList("ourCases", tr("More in our books"), columns()),
               new ShortList("theirCases", tr("More at the channel"), columns())}}
    , m_suggested(new ShortList("suggestions", tr("Suggested"), columns(tr("Why"))))
    , m_accept(parts::named(new QPushButton(tr("&Add the suggestion")), "addSuggestion"))
    , m_number(parts::named(new QLineEdit, "number", tr("Add by number")))
    , m_remainder(parts::named(parts::heading({}, 110), "remainder"))
    , m_notFound(parts::label({}, Tone::Bad))
{
    addPanel(makePanel());
    m_note = addNote();
    m_note->setFixedHeight(theme::scaled(48));
    setMinimumWidth(theme::scaled(980));
    m_suggested->setFocus();
    m_suggested->setEmptyText(tr("Looking for counterparts…"));
    whenReady(session.workbench().ask(call::SuggestCounterparts{m_cases.front().id}), this,
              [this](const Result<std::vector<Counterpart>> &found) {
                  m_suggestions = found.value_or(std::vector<Counterpart>());
                  m_suggested->setEmptyText(found ? tr("There is nothing more to suggest. Add a case by its number.")
                                                  : found.error().text);
                  showCases();
              });
    showCases();
}

QWidget *LinkDialog::makePanel()
{
    auto *panel = new QWidget;
    QBoxLayout *sides = parts::row(nullptr, {}, 12);
    for (const Side side : allOf<Side>()) {
        QPushButton *take = parts::named(parts::linkButton(tr("Take out")), "takeOut");
        connect(take, &QPushButton::clicked, this, [this, side] { remove(side); });
        QBoxLayout *head = parts::row();
        head->addWidget(
            parts::heading(side == Side::Business ? tr("More in our books (short)") : tr("More at the channel (long)")),
            1);
        head->addWidget(take);
        QBoxLayout *own = parts::column(nullptr, {}, 4);
        own->addLayout(head);
        own->addWidget(m_sides[side]);
        m_sides[side]->setRowsInView(3);
        sides->addLayout(own);
    }

    m_accept->setAutoDefault(false);
    const auto addSuggestion = [this] {
        const std::optional<std::size_t> chosen = m_suggested->chosen();
        if (!chosen)
            return;
        const Counterpart &wanted = m_suggestions.at(*chosen);
        // A group balances only as a whole.
        for (const Counterpart &own : m_suggestions) {
            if (&own == &wanted ||
                (own.likeness.contains(Likeness::AddsUp) && wanted.likeness.contains(Likeness::AddsUp)))
                add(own.row);
        }
    };
    connect(m_accept, &QPushButton::clicked, this, addSuggestion);
    connect(m_suggested, &ShortList::activated, this, addSuggestion);
    // Enter in the suggestions or the number field adds a case, and must not confirm the link.
    for (const int key : {Qt::Key_Return, Qt::Key_Enter}) {
        new QShortcut(key, m_suggested, this, addSuggestion, Qt::WidgetWithChildrenShortcut);
        new QShortcut(
            key, m_number, this, [this] { addTyped(); }, Qt::WidgetShortcut);
    }
    m_number->setPlaceholderText(tr("Or type any number or #case, and press Enter"));
    m_number->setFixedWidth(theme::scaled(310));
    m_suggested->setRowsInView(4);
    QBoxLayout *adding = parts::row();
    adding->addWidget(m_accept);
    adding->addWidget(m_number);
    adding->addWidget(m_notFound, 1);

    QBoxLayout *column = parts::column(panel, {}, 6);
    column->addLayout(sides);
    column->addWidget(m_remainder);
    column->addSpacing(6);
    column->addWidget(parts::heading(tr("Suggested counterparts")));
    column->addWidget(m_suggested);
    column->addLayout(adding);
    return panel;
}

Resolution LinkDialog::resolution() const
{
    Resolution resolution{{}, Reason::Linked, m_note->toPlainText()};
    for (const CaseRow &row : m_cases)
        resolution.cases.push_back({row.id, row.revision});
    return resolution;
}

std::vector<Cell> LinkDialog::cellsOf(const CaseRow &row) const
{
    return {KeyCells::number(row.key), KeyCells::channel(row.key), m_session.cells().time(row.time, row.key.channel),
            Figures::signedMoney(row.delta.value_or(Money()))};
}

std::vector<CaseRow> LinkDialog::casesOf(Side side) const
{
    std::vector<CaseRow> own = m_cases;
    std::erase_if(
        own, [side](const CaseRow &row) { return (row.delta.value_or(Money()).minor > 0) != (side == Side::Channel); });
    return own;
}

void LinkDialog::add(const CaseRow &row)
{
    if (std::ranges::count(m_cases, row.id, &CaseRow::id) == 0)
        m_cases.push_back(row);
    m_notFound->clear();
    showCases();
}

void LinkDialog::addTyped()
{
    whenReady(m_session.workbench().ask(call::Find{{m_number->text()}}), this, [this](const Result<Hits> &hits) {
        if (!hits || hits->keys.empty()) {
            m_notFound->setText(hits ? tr("Nothing is known under that number.") : hits.error().text);
            return;
        }
        whenReady(m_session.workbench().ask(call::GetDossier{hits->keys.front().key}), this,
                  [this](const Result<Dossier> &dossier) {
                      std::vector<CaseRow> cases = dossier ? dossier->otherCases : std::vector<CaseRow>();
                      if (dossier && dossier->caseRow)
                          cases.insert(cases.begin(), *dossier->caseRow);
                      const auto found = std::ranges::find_if(cases, [this](const CaseRow &row) {
                          return row.state == CaseState::Open && isLinkable(row) &&
                                 std::ranges::count(m_cases, row.id, &CaseRow::id) == 0;
                      });
                      if (found == cases.end()) {
                          m_notFound->setText(tr("It has no open case that can be added."));
                          return;
                      }
                      m_number->clear();
                      add(*found);
                  });
    });
}

void LinkDialog::remove(Side side)
{
    if (const std::optional<std::size_t> chosen = m_sides[side]->chosen())
        std::erase_if(m_cases, [id = casesOf(side).at(*chosen).id](const CaseRow &row) { return row.id == id; });
    showCases();
}

void LinkDialog::showCases()
{
    CaseTotals totals;
    for (const Side side : allOf<Side>()) {
        std::vector<std::vector<Cell>> rows;
        for (const CaseRow &row : casesOf(side)) {
            rows.push_back(cellsOf(row));
            totals.add(row);
        }
        m_sides[side]->setEmptyText(tr("Add a counterpart."));
        m_sides[side]->setRows(rows);
    }

    std::vector<std::vector<Cell>> rows;
    for (const Counterpart &suggestion : m_suggestions) {
        const bool added = std::ranges::count(m_cases, suggestion.row.id, &CaseRow::id) > 0;
        rows.push_back(cellsOf(suggestion.row));
        rows.back().emplace_back(added ? tr("✓ Added") : CaseStory::of(suggestion.likeness),
                                 added ? Tone::Good : Tone::Text);
    }
    m_suggested->setRows(rows);
    m_accept->setEnabled(!rows.empty());

    const bool balanced = totals.isBalanced();
    m_remainder->setText(balanced ? tr("✓ Nothing is left over.")
                                  : tr("Left over: %1").arg(Figures::signedMoney(totals.remainder())));
    parts::setTone(m_remainder, balanced ? Tone::Good : Tone::Warning);
    m_note->setPlaceholderText(balanced ? tr("Optional")
                                        : tr("Needed, as this forces the link: what explains the remainder"));
    setConfirmText(needsApproval(Reason::Linked, totals, m_session.status().config.cases) ? tr("Send for approval")
                                                                                          : tr("Link"));
}

} // namespace fenhao
