#include "ui/reports/reportspage.h"

#include "core/api/facets/reports.h"
#include "core/print/typesetter.h"
#include "core/wording/figures.h"
#include "core/wording/reportterms.h"
#include "ui/reports/paperview.h"
#include "ui/reports/reportform.h"
#include "ui/widgets/filejobdialog.h"
#include "ui/widgets/jobbar.h"
#include "ui/widgets/parts.h"

#include <QDir>
#include <QHideEvent>
#include <QKeySequence>
#include <QScrollBar>
#include <QShowEvent>

namespace fenhao {

ReportsPage::ReportsPage(SessionModel &session)
    : WorkPage(session)
    , m_form(new ReportForm(session))
    , m_purpose(parts::paragraph())
    , m_error(parts::errorLabel())
    , m_job(new JobBar)
    , m_export(parts::named(parts::primaryButton(tr("Export…")), "exportReport"))
    , m_paper(parts::named(new PaperView, "paper", tr("Preview")))
{
    setObjectName(toQString(nameOf(Place::Reports)));
    QComboBox *zoom = parts::named(new QComboBox, "zoom", tr("Zoom"));
    zoom->addItem(tr("Page width"), 100);
    for (const int percent : {150, 200})
        zoom->addItem(QStringLiteral("%1 %").arg(percent), percent);
    QPushButton *again = parts::named(new QPushButton(tr("Refresh")), "previewAgain");
    again->setShortcut(QKeySequence::Refresh);

    QBoxLayout *title = parts::row(nullptr, {}, 12);
    title->addWidget(parts::heading(tr("Reports"), 140));
    title->addWidget(m_purpose, 1);
    title->addWidget(m_job);
    QBoxLayout *controls = parts::row();
    controls->addWidget(m_form, 1);
    for (QWidget *control : std::initializer_list<QWidget *>{zoom, again, m_export})
        controls->addWidget(control, 0, Qt::AlignTop);
    QBoxLayout *column = parts::column(this, {16, 12, 16, 14}, 10);
    column->addLayout(title);
    column->addLayout(controls);
    column->addWidget(m_error);
    column->addWidget(m_paper, 1);
    setFocusProxy(m_paper);

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(250);
    connect(m_form, &ReportForm::changed, &m_typingPause, qOverload<>(&QTimer::start));
    connect(m_form, &ReportForm::changed, this, [this] { m_paper->verticalScrollBar()->setValue(0); });
    connect(&m_typingPause, &QTimer::timeout, this, &ReportsPage::preview);
    connect(again, &QPushButton::clicked, this, &ReportsPage::preview);
    connect(zoom, &QComboBox::activated, this, [this, zoom] { m_paper->setZoom(zoom->currentData().toInt()); });
    connect(m_export, &QPushButton::clicked, this, &ReportsPage::exportReport);
}

void ReportsPage::showEvent(QShowEvent * /*event*/)
{
    preview();
}

void ReportsPage::hideEvent(QHideEvent * /*event*/)
{
    m_job->cancel();
}

void ReportsPage::preview()
{
    m_job->cancel();
    const int generation = ++m_generation;
    const Result<ReportRequest> request = m_form->request();
    m_purpose->setText(ReportTerms::purposeOf(m_form->kind()));
    if (!request || !isVisible()) {
        showPreview(request.map([](const ReportRequest &) { return std::vector<Paper>(); }));
        return;
    }
    const auto show = [this, generation](const Result<std::vector<Paper>> &pages) {
        if (generation == m_generation)
            showPreview(pages);
    };
    whenReady(m_job->follow(session().workbench().ask(call::PreviewReport{*request}), tr("Preparing")), this,
              [this, show](const Result<Printout> &printout) {
                  whenReady(
                      runIn(*QThreadPool::globalInstance(), [printout] { return typeset(valueOrThrow(printout)); }),
                      this, show);
              });
}

void ReportsPage::showPreview(const Result<std::vector<Paper>> &pages)
{
    m_job->finish();
    parts::showError(m_error, pages ? QString() : pages.error().text);
    m_paper->setPages(pages.value_or(std::vector<Paper>()));
}

void ReportsPage::exportReport()
{
    const Result<ReportRequest> request = m_form->request();
    if (!request) {
        parts::showError(m_error, request.error().text);
        return;
    }
    QStringList endings = FileJobDialog::tableEndings();
    if (request->kind == ReportKind::Statement)
        std::ranges::rotate(endings, endings.end() - 1);
    const QString title = ReportTerms::titleOf(request->kind);
    auto *dialog = new FileJobDialog(
        {tr("Export the report"), title,
         tr("%1. It is taken afresh, as one snapshot, and is an entry in the audit log.")
             .arg(ReportTerms::describe(request->range)),
         tr("Export")},
        title + u' ' + Figures::dateAndTime(session().status().now, session().zone()).remove(u':'), endings, this);
    dialog->run(
        [this, wanted = *request](const QString &path) {
            return session().workbench().ask(call::ExportReport{wanted, path});
        },
        [this](const Result<Exported> &file) {
            emit session().message(
                tr("Saved as %1. Rows: %2.").arg(QDir::toNativeSeparators(file->path), Figures::count(file->rows)));
        });
}

} // namespace fenhao
