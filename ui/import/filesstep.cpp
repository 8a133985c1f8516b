#include "ui/import/filesstep.h"

#include "ui/import/banktabledialog.h"
#include "ui/import/importcells.h"
#include "ui/import/readoptionsform.h"
#include "ui/lists/shortlist.h"
#include "ui/mappings/mappingsform.h"
#include "ui/widgets/parts.h"

namespace fenhao {

FilesStep::FilesStep(SessionModel &session, ImportPlan &plan, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_plan(plan)
    , m_files(new ShortList("files", tr("Files"), ImportCells::fileColumns()))
    , m_options(new ReadOptionsForm(session.status()))
    , m_editMapping(parts::named(new QPushButton(tr("Edit the mapping")), "editMapping"))
    , m_isBank(parts::named(new QPushButton(tr("It is a bank’s…")), "isBankTable"))
    , m_remove(parts::named(new QPushButton(tr("Leave out")), "removeFile"))
    , m_remark(parts::named(parts::paragraph(), "remark"))
    , m_preview(new ShortList("preview", tr("Preview"), ImportCells::previewColumns()))
{
    QPushButton *add = parts::named(parts::linkButton(tr("Add files…")), "addFiles");
    add->setIcon(theme::icon(QStringLiteral("add"), Tone::Accent));
    QBoxLayout *head = parts::row(nullptr, {}, 12);
    head->addWidget(
        parts::paragraph(tr("Each is proved whole before it counts. Importing a file again changes nothing.")), 1);
    head->addWidget(add);
    QBoxLayout *options = parts::row();
    options->addWidget(m_options, 1);
    for (QPushButton *button : {m_editMapping, m_isBank, m_remove}) {
        button->setAutoDefault(false);
        options->addWidget(button, 0, Qt::AlignBottom);
    }
    QBoxLayout *column = parts::column(this);
    column->addLayout(head);
    column->addWidget(m_files);
    column->addLayout(options);
    column->addWidget(m_remark);
    column->addWidget(m_preview, 1);
    m_remark->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_files->setEmptyText(tr("Add a channel’s bill, and an export of your books if you have one."));

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(250);
    connect(&m_typingPause, &QTimer::timeout, this, &FilesStep::takeEdits);
    connect(m_options, &ReadOptionsForm::edited, this, [this] {
        m_typingPause.start();
        emit changed();
    });
    connect(add, &QPushButton::clicked, this, &FilesStep::browseWanted);
    connect(&plan, &ImportPlan::changed, this, &FilesStep::showPlan);
    connect(m_files, &ShortList::chosenChanged, this, &FilesStep::fillForm, Qt::QueuedConnection);
    connect(m_editMapping, &QPushButton::clicked, this, &FilesStep::editMapping);
    connect(m_isBank, &QPushButton::clicked, this, [this] { mapBankTable(m_shown.value()); });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        m_typingPause.stop();
        m_plan.remove(std::exchange(m_shown, {}).value());
        fillForm();
    });
    showPlan();
}

void FilesStep::chooseRefused()
{
    const std::vector<ImportPlan::File> &files = m_plan.files();
    const auto refused =
        std::ranges::find_if(files, [](const ImportPlan::File &file) { return !file.error().isEmpty(); });
    if (refused != files.end())
        m_files->choose(static_cast<std::size_t>(refused - files.begin()));
}

void FilesStep::showPlan()
{
    std::vector<std::vector<Cell>> rows;
    for (const ImportPlan::File &file : m_plan.files())
        rows.push_back(ImportCells::of(file));
    m_files->setRows(rows);
    m_files->setRowsInView(std::clamp(static_cast<int>(rows.size()), 2, 5));
    showChosen();
}

void FilesStep::showChosen()
{
    const ImportPlan::File none{};
    const ImportPlan::File &file = m_shown ? m_plan.files().at(*m_shown) : none;
    const Preview preview = file.preview.value_or(Preview());
    std::vector<std::vector<Cell>> rows;
    rows.reserve(preview.rows.size());
    for (const Preview::Row &row : preview.rows)
        rows.push_back(ImportCells::of(row, m_session.zone(row.key.channel)));
    for (const Movement &row : preview.movements)
        rows.push_back(ImportCells::of(row));
    m_preview->setRows(rows);
    m_preview->setEmptyText(preview.format && preview.error.isEmpty() ? tr("It has no rows, as on a quiet day.")
                                                                      : QString());

    const Cell remark =
        m_formError.isEmpty() ? ImportCells::remark(file, m_session.status()) : Cell(m_formError, Tone::Bad);
    m_remark->setText(remark.text);
    parts::setTone(m_remark, remark.tone);
    m_editMapping->setEnabled(!file.tables.empty() || preview.format == Format::JsonLines ||
                              preview.format == Format::Table);
    m_isBank->setEnabled(!file.tables.empty() || (!preview.error.isEmpty() && !preview.sample.header.empty()));
    m_options->setEnabled(m_shown.has_value());
    m_remove->setEnabled(m_shown.has_value());
    emit changed();
}

void FilesStep::fillForm()
{
    if (m_typingPause.isActive())
        takeEdits();
    m_shown = m_files->chosen();
    m_formError.clear();
    if (m_shown)
        m_options->setOptions(m_plan.files().at(*m_shown).request.options);
    showChosen();
}

void FilesStep::takeEdits()
{
    m_typingPause.stop();
    const Result<ReadOptions> options = m_options->options();
    m_formError = options ? QString() : options.error().text;
    if (options && m_shown)
        m_plan.setOptions(*m_shown, *options);
    showChosen();
}

void FilesStep::editMapping()
{
    const std::size_t index = m_shown.value();
    const ImportPlan::File &file = m_plan.files().at(index);
    if (!file.tables.empty()) {
        emit columnsWanted(index);
        return;
    }
    const Preview &preview = file.preview.value();
    const Config config = m_plan.draft().appliedTo(m_session.status().config);
    const Mapping *mapping = config.mapping(preview.mapping);
    const NamedMapping named{config.mappings.contains(preview.mapping) ? preview.mapping : std::string(),
                             mapping != nullptr ? *mapping : Mapping::plain()};
    MappingsForm::openDialog(this, named, preview.sample, [this, index](const NamedMapping &edited) {
        m_plan.setMappingOfFile(index, edited);
        fillForm();
    });
}

void FilesStep::mapBankTable(std::size_t index)
{
    const ImportPlan::File &file = m_plan.files().at(index);
    auto *dialog =
        new BankTableDialog(file.tables.empty() ? file.preview.value().sample : file.tables.front().sample, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog, index] {
        m_plan.setBankTable(index, dialog->name(), dialog->table());
        fillForm();
    });
    dialog->open();
}

} // namespace fenhao
