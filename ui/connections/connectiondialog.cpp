#include "ui/connections/connectiondialog.h"

#include "core/api/facets/admin.h"
#include "core/wording/connectionterms.h"
#include "ui/connections/connectionform.h"
#include "ui/import/importcells.h"
#include "ui/lists/shortlist.h"
#include "ui/widgets/parts.h"

#include <QScreen>
#include <QSize>

namespace fenhao {

ConnectionDialog::ConnectionDialog(Workbench &workbench, const Connection &connection, Config draft, QWidget *parent)
    : ConnectionDialog(workbench, wordsFor(connection.connector), connection, std::move(draft), parent)
{}

ConnectionDialog::ConnectionDialog(Workbench &workbench, const Words &words,
                                   const std::optional<Connection> &connection, Config draft, QWidget *parent)
    : DecisionDialog(words, parent)
    , m_workbench(workbench)
    , m_draft(std::move(draft))
    , m_columns(parts::column(new QWidget, {}, 16))
    , m_testing(parts::column())
    , m_tools(parts::row())
    , m_test(parts::named(new QPushButton(tr("&Test")), "test"))
    , m_outcome(parts::named(parts::paragraph(), "outcome"))
{
    if (connection) {
        QStringList mappingNames;
        for (const auto &[name, mapping] : m_draft.mappings)
            mappingNames << toQString(name);
        m_form = new ConnectionForm(workbench, *connection, mappingNames);
        m_form->setMinimumWidth(theme::scaled(520));
        m_columns->addWidget(m_form, 0, Qt::AlignTop);
        // An edit makes the last test's result, and any test still running, out of date.
        connect(m_form, &ConnectionForm::edited, this, [this] {
            ++m_tests;
            endTest({});
        });
    }
    m_test->setAutoDefault(false);
    m_outcome->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_tools->addWidget(m_test);
    m_tools->addStretch();
    m_testing->addLayout(m_tools);
    m_testing->addWidget(m_outcome);
    m_columns->addLayout(m_testing, 1);
    addPanel(m_columns->parentWidget());
    if (m_form != nullptr)
        m_form->setFocus();
    connect(m_test, &QPushButton::clicked, this, &ConnectionDialog::startTest);
}

DecisionDialog::Words ConnectionDialog::wordsFor(Connector connector)
{
    return {tr("Connection"), ConnectionTerms::of(connector), ConnectionTerms::purposeOf(connector), tr("Done")};
}

void ConnectionDialog::edit(const std::function<void(const Connection &)> &done)
{
    ask([this] { return readyFuture(m_form->connection()); },
        [done](const Result<Connection> &connection) { done(*connection); });
}

Result<std::optional<Connection>> ConnectionDialog::connection() const
{
    if (m_form == nullptr)
        return std::nullopt;
    return m_form->connection().map([](const Connection &own) { return std::optional(own); });
}

void ConnectionDialog::startTest()
{
    ++m_tests;
    const Result<std::optional<Connection>> typed = connection();
    if (!endTest(typed ? QString() : typed.error().text))
        return;
    m_test->setEnabled(false);
    say({tr("Testing…"), Tone::Muted});
    test(*typed);
}

void ConnectionDialog::test(const std::optional<Connection> &connection)
{
    const Connection tested = connection.value_or(Connection());
    const QString success = ConnectionTerms::successOf(tested.connector);
    whenTested(m_workbench.ask(call::TryConnection{tested}), [this, success](const Result<void> &) {
        say({success, Tone::Good});
    });
}

bool ConnectionDialog::endTest(const QString &error)
{
    m_test->setEnabled(true);
    say({error, Tone::Bad});
    if (m_events != nullptr)
        m_events->setRows({});
    return error.isEmpty();
}

void ConnectionDialog::say(const Cell &outcome)
{
    m_outcome->setText(outcome.text);
    parts::setTone(m_outcome, outcome.tone);
}

void ConnectionDialog::showEvents(const std::vector<EventRow> &rows)
{
    if (m_events == nullptr) {
        std::vector<Column> columns = ImportCells::previewColumns();
        columns.erase(columns.begin());
        m_events = new ShortList("events", tr("Events"), columns);
        m_events->setEmptyText(tr("Test shows here how records will be read. It stores nothing."));
        m_events->setMinimumHeight(theme::scaled(240));
        m_testing->addWidget(m_events, 1);
        m_columns->setDirection(QBoxLayout::LeftToRight);
        resize(QSize(theme::scaled(m_form != nullptr ? 1200 : 720), 0).boundedTo(screen()->availableSize()));
    }
    std::vector<std::vector<Cell>> cells;
    for (const EventRow &row : rows) {
        cells.push_back(ImportCells::of(row, Zone(m_draft.channel(row.key.channel).timeZone)));
        cells.back().erase(cells.back().begin());
    }
    m_events->setRows(cells);
}

} // namespace fenhao
