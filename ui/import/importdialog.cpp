#include "ui/import/importdialog.h"

#include "core/api/facets/days.h"
#include "core/api/facets/imports.h"
#include "core/base/timetext.h"
#include "core/wording/controlstory.h"
#include "core/wording/effectstory.h"
#include "core/wording/terms.h"
#include "ui/import/importcells.h"
#include "ui/import/readoptionsform.h"
#include "ui/lists/shortlist.h"
#include "ui/widgets/jobbar.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QScreen>
#include <QSize>

#include <utility>

namespace fenhao {

ImportDialog::ImportDialog(SessionModel &session, QWidget *parent)
    : QDialog(parent)
    , m_session(session)
    , m_plan(session)
    , m_body(new QWidget)
    , m_files(new ShortList("files", tr("Files"), ImportCells::fileColumns()))
    , m_options(new ReadOptionsForm(session.status()))
    , m_editMapping(parts::named(new QPushButton(tr("Edit the mapping")), "editMapping"))
    , m_remove(parts::named(new QPushButton(tr("Leave out")), "removeFile"))
    , m_remark(parts::named(parts::paragraph(), "remark"))
    , m_mapping(new MappingForm)
    , m_preview(new ShortList("preview", tr("Preview"), ImportCells::previewColumns()))
    , m_effect(parts::named(parts::paragraph({}, Tone::Text), "effect"))
    , m_error(parts::errorLabel())
    , m_compare(parts::named(new QCheckBox(tr("Then compare the days that have their bill")), "thenCompare"))
    , m_job(new JobBar)
    , m_try(parts::named(new QPushButton(tr("Show the effect")), "tryImport"))
    , m_import(parts::named(parts::primaryButton(tr("Import")), "confirm"))
{
    setWindowTitle(tr("Import bills and exports"));
    setAttribute(Qt::WA_DeleteOnClose);
    layOut();
    m_compare->setChecked(true);
    m_files->setEmptyText(tr("Add a channel’s bill, and an export of your books if you have one."));

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(250);
    const auto noteEdit = [this] {
        m_import->setEnabled(false);
        m_typingPause.start();
    };
    connect(m_options, &ReadOptionsForm::edited, this, noteEdit);
    connect(m_mapping, &MappingForm::edited, this, noteEdit);
    connect(&m_typingPause, &QTimer::timeout, this, &ImportDialog::takeEdits);
    connect(&m_plan, &ImportPlan::changed, this, &ImportDialog::showPlan);
    connect(&m_plan, &ImportPlan::guessed, this, &ImportDialog::fillForms);
    connect(
        m_files, &ShortList::chosenChanged, this,
        [this] {
            if (m_typingPause.isActive())
                takeEdits();
            fillForms();
        },
        Qt::QueuedConnection);
    connect(m_editMapping, &QPushButton::clicked, this, [this] {
        m_plan.beginDraft(m_shown.value());
        fillForms();
    });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        m_typingPause.stop();
        m_plan.remove(std::exchange(m_shown, {}).value());
        fillForms();
    });
    showPlan();
}

void ImportDialog::layOut()
{
    QPushButton *add = parts::named(parts::linkButton(tr("Add files…")), "addFiles");
    add->setIcon(theme::icon(QStringLiteral("add"), Tone::Accent));
    connect(add, &QPushButton::clicked, this, &ImportDialog::browse);
    QBoxLayout *head = parts::row(nullptr, {}, 12);
    head->addWidget(parts::heading(tr("Files"), 110));
    head->addWidget(
        parts::paragraph(tr("Each is proved whole before it counts. Importing a file again changes nothing.")), 1);
    head->addWidget(add);

    QBoxLayout *options = parts::row();
    options->addWidget(m_options, 1);
    for (QPushButton *button : {m_editMapping, m_remove}) {
        button->setAutoDefault(false);
        options->addWidget(button, 0, Qt::AlignBottom);
    }
    m_remark->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_mapping->setFixedWidth(theme::scaled(360));
    QBoxLayout *reading = parts::column();
    reading->addWidget(m_remark);
    reading->addWidget(m_preview, 1);
    QBoxLayout *middle = parts::row(nullptr, {0, 4, 0, 0}, 10);
    middle->addWidget(m_mapping);
    middle->addLayout(reading, 1);

    QBoxLayout *body = parts::column(m_body);
    body->addLayout(head);
    body->addWidget(m_files);
    body->addLayout(options);
    body->addLayout(middle, 1);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_import, QDialogButtonBox::AcceptRole);
    buttons->addButton(m_try, QDialogButtonBox::ActionRole);
    m_try->setAutoDefault(false);
    connect(m_try, &QPushButton::clicked, this, &ImportDialog::tryOut);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ImportDialog::reject);
    QBoxLayout *foot = parts::row(nullptr, {}, 16);
    foot->addWidget(m_compare);
    foot->addStretch();
    foot->addWidget(m_job);
    foot->addWidget(buttons);

    QBoxLayout *column = parts::column(this, {20, 16, 20, 16}, 10);
    column->addWidget(m_body, 1);
    column->addWidget(m_effect);
    column->addWidget(m_error);
    column->addLayout(foot);
    m_import->setDefault(true);
    resize(QSize(theme::scaled(1120), theme::scaled(660)).boundedTo(screen()->availableSize()));
}

void ImportDialog::addFiles(const QStringList &paths)
{
    if (m_body->isEnabled())
        m_plan.add(paths);
}

void ImportDialog::browse()
{
    auto *dialog = new QFileDialog(this, tr("Choose bills and exports"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, &ImportDialog::addFiles);
    dialog->open();
}

void ImportDialog::showPlan()
{
    m_effect->hide();
    std::vector<std::vector<Cell>> rows;
    for (const ImportPlan::File &file : m_plan.files())
        rows.push_back(ImportCells::of(file));
    m_files->setRows(rows);
    m_files->setRowsInView(std::clamp(static_cast<int>(rows.size()), 2, 5));
    showChosen();
}

void ImportDialog::showChosen()
{
    const ImportPlan::File none{};
    const ImportPlan::File &file = m_shown ? m_plan.files().at(*m_shown) : none;
    const Preview preview = file.preview.value_or(Preview());
    std::vector<std::vector<Cell>> rows;
    rows.reserve(preview.rows.size());
    for (const Preview::Row &row : preview.rows)
        rows.push_back(ImportCells::of(row, m_session.zone(row.key.channel)));
    m_preview->setRows(rows);
    m_preview->setEmptyText(preview.format && preview.error.isEmpty() ? tr("It has no rows, as on a quiet day.")
                                                                      : QString());

    const Cell remark =
        m_formError.isEmpty() ? ImportCells::remark(file, m_session.status()) : Cell(m_formError, Tone::Bad);
    m_remark->setText(remark.text);
    parts::setTone(m_remark, remark.tone);

    const bool drafting = m_shown && m_plan.draftOf(*m_shown);
    const bool mappable = preview.format ? preview.format == Format::Table || preview.format == Format::JsonLines
                                         : !preview.sample.header.empty();
    m_mapping->setVisible(drafting);
    m_editMapping->setEnabled(mappable && !drafting);
    m_options->setEnabled(m_shown.has_value());
    m_remove->setEnabled(m_shown.has_value());
    m_import->setEnabled(m_body->isEnabled() && m_plan.isReady() && m_formError.isEmpty() && !m_typingPause.isActive());
    m_try->setEnabled(m_import->isEnabled());
}

void ImportDialog::fillForms()
{
    m_shown = m_files->chosen();
    m_formError.clear();
    if (m_shown) {
        const ImportPlan::File &file = m_plan.files().at(*m_shown);
        m_options->setOptions(file.request.options);
        if (const std::optional<NamedMapping> draft = m_plan.draftOf(*m_shown))
            m_mapping->setMapping(*draft, file.preview.value_or(Preview()).sample);
    }
    showChosen();
}

void ImportDialog::takeEdits()
{
    m_typingPause.stop();
    if (!m_shown)
        return;
    const std::optional<NamedMapping> draft = m_plan.draftOf(*m_shown);
    const Result<void> taken = attempt([&] {
        const ReadOptions options = valueOrThrow(m_options->options());
        m_plan.setOptions(*m_shown, options);
        if (draft && draft->name == options.format) {
            const NamedMapping edited = valueOrThrow(m_mapping->mapping());
            m_plan.setDraft(*m_shown, edited);
            m_options->setFormat(edited.name);
        } else if (const std::optional<NamedMapping> other = m_plan.draftOf(*m_shown)) {
            m_mapping->setMapping(*other, m_plan.files().at(*m_shown).preview.value_or(Preview()).sample);
        }
    });
    m_formError = taken ? QString() : taken.error().text;
    showChosen();
}

void ImportDialog::setWorking(bool working)
{
    m_body->setEnabled(!working);
    m_compare->setEnabled(!working);
    if (!working)
        m_job->finish();
    showChosen();
}

void ImportDialog::accept()
{
    m_error->hide();
    setWorking(true);
    if (m_plan.drafts().empty()) {
        importFiles();
        return;
    }
    whenReady(m_session.workbench().ask(call::SaveMappings{m_plan.drafts(), m_seenVersion}), this,
              [this](const Result<std::int64_t> &saved) {
                  m_seenVersion = saved.value_or(m_seenVersion);
                  if (saved)
                      importFiles();
                  else
                      fail(saved.error().text);
              });
}

void ImportDialog::reject()
{
    if (m_job->isBusy())
        m_job->cancel();
    else
        QDialog::reject();
}

std::vector<ImportRequest> ImportDialog::requests() const
{
    std::vector<ImportRequest> all;
    for (const ImportPlan::File &file : m_plan.files())
        all.push_back(file.request);
    return all;
}

void ImportDialog::tryOut()
{
    m_error->hide();
    setWorking(true);
    whenReady(m_job->follow(m_session.workbench().ask(call::TryImport{requests(), m_plan.drafts()}),
                            tr("Working out the effect")),
              this, [this](const Result<ImportTrial> &trial) {
                  QStringList refusals;
                  QStringList effect = trial ? EffectStory::ofImport(trial->effect) : QStringList();
                  if (!trial && !m_job->isCancelled())
                      refusals << trial.error().text;
                  for (const Result<Imported> &file : trial ? trial->files : std::vector<Result<Imported>>()) {
                      if (!file)
                          refusals << file.error().text;
                      else if (file->file.held)
                          effect << ControlStory::wouldBeHeld(file->file);
                  }
                  m_effect->setText(Terms::sentences(effect));
                  m_effect->setVisible(trial.has_value());
                  fail(refusals.join(u'\n'));
              });
}

void ImportDialog::importFiles()
{
    whenReady(
        m_job->follow(m_session.workbench().ask(call::ImportFiles{requests()}), tr("Importing")), this,
        [this](const auto &results) {
            if (!results) {
                fail(results.error().text);
                return;
            }
            m_plan.setResults(*results);
            const auto refused = std::ranges::find_if(*results, [](const Result<Imported> &result) { return !result; });
            if (refused != results->end()) {
                m_files->choose(static_cast<std::size_t>(refused - results->begin()));
                fail(tr("Not every file got in, so nothing was compared."));
            } else if (const auto held = std::ranges::find_if(
                           *results, [](const Result<Imported> &result) { return result->proposal.has_value(); });
                       held != results->end()) {
                emit m_session.message(ControlStory::awaits((*held)->proposal->id));
                m_job->finish();
                QDialog::accept();
            } else {
                compareNext(m_compare->isChecked() && !m_job->isCancelled() ? daysOf(*results) : std::set<DayKey>());
            }
        });
}

void ImportDialog::compareNext(std::set<DayKey> days)
{
    if (days.empty()) {
        const auto added = std::ranges::count_if(
            m_plan.files(), [](const ImportPlan::File &file) { return !file.result.value()->repeated; });
        emit m_session.message(added > 0 ? tr("Files imported: %1.").arg(added)
                                         : tr("These were imported before, so nothing has changed."));
        m_job->finish();
        QDialog::accept();
        return;
    }
    const DayKey day = days.extract(days.begin()).value();
    whenReady(m_session.workbench().ask(call::GetDay{day}), this, [this, day, days](const Result<DayRow> &row) {
        if (row && row->state != DayState::Received) {
            compareNext(days);
            return;
        }
        const QString title = tr("%1, %2").arg(toQString(day.channel), toQString(formatDay(day.day)));
        whenReady(m_job->follow(m_session.workbench().ask(call::CompareDay{day}), tr("Comparing %1").arg(title)), this,
                  [this, title, days](const Result<Comparison> &compared) {
                      if (compared)
                          compareNext(days);
                      else
                          fail(tr("The files are in, but %1 was not compared. %2").arg(title, compared.error().text));
                  });
    });
}

void ImportDialog::fail(const QString &error)
{
    parts::showError(m_error, error);
    setWorking(false);
}

} // namespace fenhao
