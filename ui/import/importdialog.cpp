#include "ui/import/importdialog.h"

#include "core/api/facets/imports.h"
#include "core/wording/controlstory.h"
#include "ui/closing/daycloser.h"
#include "ui/import/columnsstep.h"
#include "ui/import/filesstep.h"
#include "ui/import/trialstep.h"
#include "ui/widgets/elidedlabel.h"
#include "ui/widgets/jobbar.h"
#include "ui/widgets/parts.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QScreen>

namespace fenhao {

ImportDialog::ImportDialog(SessionModel &session, QWidget *parent)
    : QDialog(parent)
    , m_session(session)
    , m_plan(session)
    , m_files(new FilesStep(session, m_plan))
    , m_columns(new ColumnsStep(session, m_plan))
    , m_trial(new TrialStep(session))
    , m_closer(new DayCloser(session))
    , m_pages(new QStackedWidget)
    , m_error(parts::errorLabel())
    , m_job(new JobBar)
    , m_back(parts::named(new QPushButton(tr("Back")), "stepBack"))
    , m_isBank(parts::named(new QPushButton(tr("It is a bank’s statement…")), "isBankTable"))
    , m_leave(parts::named(new QPushButton, "leave"))
    , m_forward(parts::named(parts::primaryButton({}), "confirm"))
{
    setWindowTitle(tr("Import bills and exports"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (QWidget *page : std::initializer_list<QWidget *>{m_files, m_columns, m_trial, m_closer})
        m_pages->addWidget(page);
    QBoxLayout *column = parts::column(this, {20, 14, 20, 16}, 10);
    column->addLayout(makeHead());
    column->addWidget(parts::rule());
    column->addWidget(m_pages, 1);
    column->addWidget(m_error);
    column->addLayout(makeFoot());
    resize(QSize(theme::scaled(1280), theme::scaled(660)).boundedTo(screen()->availableSize()));

    connect(&m_plan, &ImportPlan::changed, this, &ImportDialog::followPlan);
    connect(m_files, &FilesStep::changed, this, &ImportDialog::offerButtons);
    connect(m_files, &FilesStep::browseWanted, this, &ImportDialog::browse);
    connect(m_files, &FilesStep::columnsWanted, this, [this](std::size_t file) {
        m_columns->setPlace({file, 0});
        goTo(Step::Columns);
    });
    connect(m_closer, &DayCloser::changed, this, &ImportDialog::offerButtons);
    connect(m_closer, &DayCloser::closed, this, [this] { finish(Place::Days); });
    goTo(Step::Files);
}

QLayout *ImportDialog::makeHead()
{
    QBoxLayout *head = parts::row(nullptr, {}, 10);
    for (const QString &title : {tr("Files"), tr("Columns"), tr("Trial"), tr("Differences")}) {
        if (!m_stepTitles.empty())
            head->addWidget(parts::label(QStringLiteral("›"), Tone::Faint));
        m_stepTitles.push_back(parts::heading(QStringLiteral("%1  %2").arg(m_stepTitles.size() + 1).arg(title), 110));
        head->addWidget(m_stepTitles.back());
    }
    auto *workspace = parts::named(new ElidedLabel(Tone::Muted), "into");
    workspace->setText(tr("Into %1").arg(QFileInfo(m_session.workbench().location()).fileName()));
    workspace->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    head->addWidget(workspace, 1);
    return head;
}

QLayout *ImportDialog::makeFoot()
{
    QBoxLayout *foot = parts::row();
    foot->addWidget(m_back);
    foot->addWidget(m_isBank);
    foot->addStretch();
    foot->addWidget(m_job);
    foot->addWidget(m_leave);
    foot->addWidget(m_forward);
    for (QPushButton *button : {m_back, m_isBank, m_leave})
        button->setAutoDefault(false);
    m_forward->setDefault(true);
    connect(m_back, &QPushButton::clicked, this, &ImportDialog::goBack);
    connect(m_isBank, &QPushButton::clicked, this, [this] {
        goTo(Step::Files);
        m_files->mapBankTable(m_columns->place().first);
    });
    connect(m_leave, &QPushButton::clicked, this, &ImportDialog::reject);
    connect(m_forward, &QPushButton::clicked, this, &ImportDialog::goForward);
    return foot;
}

void ImportDialog::addFiles(const QStringList &paths)
{
    if (m_isWorking || m_step == Step::Outcome)
        return;
    goTo(Step::Files);
    m_plan.add(paths);
    m_movesOn = true;
}

void ImportDialog::browse()
{
    auto *dialog = new QFileDialog(this, tr("Choose bills and exports"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, &ImportDialog::addFiles);
    dialog->open();
}

void ImportDialog::goTo(Step step)
{
    m_step = step;
    m_movesOn = false;
    m_error->hide();
    m_pages->setCurrentIndex(static_cast<int>(step));
    for (std::size_t own = 0; own < m_stepTitles.size(); ++own)
        parts::setTone(m_stepTitles[own], static_cast<Step>(own) == step ? Tone::Accent : Tone::Muted);
    offerButtons();
}

void ImportDialog::followPlan()
{
    const std::vector<ImportPlan::TablePlace> tables = m_plan.tables();
    const auto isStuck = [](const ImportPlan::File &file) { return !file.error().isEmpty() && file.tables.empty(); };
    if (m_plan.isLooking()) {
        offerButtons();
    } else if (m_step == Step::Columns && std::ranges::count(tables, m_columns->place()) == 0) {
        goTo(Step::Files);
    } else if (std::exchange(m_movesOn, false) && std::ranges::none_of(m_plan.files(), isStuck)) {
        goOn(std::nullopt);
    } else {
        m_files->chooseRefused();
        offerButtons();
    }
}

void ImportDialog::goOn(std::optional<ImportPlan::TablePlace> after)
{
    for (const ImportPlan::TablePlace &place : m_plan.tables()) {
        if (place > after && m_plan.needsConfirming(place)) {
            m_columns->setPlace(place);
            goTo(Step::Columns);
            return;
        }
    }
    if (m_plan.isReady()) {
        tryOut();
        return;
    }
    goTo(Step::Files);
    m_files->chooseRefused();
}

void ImportDialog::goForward()
{
    switch (m_step) {
    case Step::Files: goOn(std::nullopt); break;
    case Step::Columns: goOn(m_columns->place()); break;
    case Step::Trial: saveAndImport(); break;
    case Step::Outcome: m_closer->closeDays(); break;
    }
}

void ImportDialog::goBack()
{
    const std::vector<ImportPlan::TablePlace> tables = m_plan.tables();
    const auto end = m_step == Step::Columns ? std::ranges::find(tables, m_columns->place()) : tables.end();
    if (end != tables.begin())
        m_columns->setPlace(*std::prev(end));
    goTo(end != tables.begin() ? Step::Columns : Step::Files);
}

void ImportDialog::offerButtons()
{
    const bool isIdle = !m_isWorking && !m_plan.isLooking() && m_files->isSettled();
    const auto hasTables = [](const ImportPlan::File &file) { return !file.tables.empty(); };
    m_back->setVisible(m_step == Step::Columns || m_step == Step::Trial);
    m_back->setEnabled(!m_isWorking);
    m_isBank->setVisible(m_step == Step::Columns);
    m_leave->setText(m_step == Step::Outcome ? tr("Not now") : tr("Cancel"));
    switch (m_step) {
    case Step::Files:
        m_forward->setText(m_plan.isLooking() ? tr("Looking…") : tr("Next"));
        m_forward->setEnabled(isIdle && (m_plan.isReady() || std::ranges::any_of(m_plan.files(), hasTables)));
        break;
    case Step::Columns:
        m_forward->setText(tr("That is right"));
        m_forward->setEnabled(isIdle);
        break;
    case Step::Trial:
        m_forward->setText(m_trial->hasWarning() ? tr("Import anyway") : tr("Import"));
        m_forward->setEnabled(isIdle);
        break;
    case Step::Outcome:
        m_forward->setText(m_closer->closingText());
        m_forward->setEnabled(m_closer->canClose());
        break;
    }
}

void ImportDialog::tryOut()
{
    m_isWorking = true;
    m_trial->clear(tr("Trying the files…"));
    goTo(Step::Trial);
    whenReady(m_job->follow(m_session.workbench().ask(call::TryImport{m_plan.requests(), m_plan.draft()}),
                            tr("Working out the effect")),
              this, [this](const Result<ImportTrial> &trial) {
                  const auto isRefused = [](const Result<Imported> &file) { return !file; };
                  if (trial)
                      m_trial->setTrial(*trial, m_plan.draft());
                  else
                      m_trial->clear(tr("The files have not been tried."));
                  if (trial && std::ranges::any_of(trial->files, isRefused)) {
                      goTo(Step::Files);
                      m_plan.setRefusals(trial->files);
                  }
                  fail(trial || m_job->isCancelled() ? QString() : trial.error().text);
              });
}

void ImportDialog::saveAndImport()
{
    m_isWorking = true;
    m_error->hide();
    offerButtons();
    const Config &config = m_session.status().config;
    if (m_plan.draft().appliedTo(config) == config) {
        importFiles();
        return;
    }
    whenReady(m_session.workbench().ask(call::SaveImportDraft{m_plan.draft(), m_seenVersion}), this,
              [this](const Result<std::int64_t> &saved) {
                  m_seenVersion = saved.value_or(m_seenVersion);
                  if (saved)
                      importFiles();
                  else
                      fail(saved.error().text);
              });
}

void ImportDialog::importFiles()
{
    whenReady(
        m_job->follow(m_session.workbench().ask(call::ImportFiles{m_plan.requests()}), tr("Importing")), this,
        [this](const Result<std::vector<Result<Imported>>> &results) {
            if (!results) {
                fail(results.error().text);
            } else if (std::ranges::all_of(*results, [](const Result<Imported> &file) { return file.has_value(); })) {
                showOutcome(*results);
            } else {
                goTo(Step::Files);
                m_plan.setResults(*results);
                fail(tr("Not every file got in, so nothing was compared."));
            }
        });
}

void ImportDialog::showOutcome(const std::vector<Result<Imported>> &results)
{
    const auto added = std::ranges::count_if(results, [](const Result<Imported> &file) { return !file->repeated; });
    const auto held =
        std::ranges::find_if(results, [](const Result<Imported> &file) { return file->proposal.has_value(); });
    if (held != results.end())
        emit m_session.message(ControlStory::awaits((*held)->proposal->id));
    else
        emit m_session.message(added > 0 ? tr("Files imported: %1.").arg(added)
                                         : tr("These were imported before, so nothing has changed."));
    const bool compares =
        held == results.end() && m_trial->comparesAfterwards() && !m_job->isCancelled() && !daysOf(results).empty();
    m_job->finish();
    m_isWorking = false;
    if (!compares) {
        finish(daysOf(results).empty() ? Place::Funds : Place::Days);
        return;
    }
    goTo(Step::Outcome);
    m_closer->compare(daysOf(results));
}

void ImportDialog::fail(const QString &error)
{
    parts::showError(m_error, error);
    m_job->finish();
    m_isWorking = false;
    offerButtons();
}

void ImportDialog::finish(Place place)
{
    emit m_session.navigate(place);
    accept();
}

void ImportDialog::reject()
{
    if (m_job->isBusy())
        m_job->cancel();
    else if (m_step != Step::Outcome)
        QDialog::reject();
    else if (!m_closer->cancel())
        finish(Place::Days);
}

} // namespace fenhao
