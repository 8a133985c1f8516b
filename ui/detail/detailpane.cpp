#include "ui/detail/detailpane.h"

#include "core/wording/answercard.h"
#include "ui/widgets/parts.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeySequence>
#include <QScrollBar>
#include <QSizePolicy>
#include <QTextBrowser>
#include <QTextOption>
#include <QUrl>
#include <QWidget>

namespace fenhao {

DetailPane::DetailPane(SessionModel &session, QWidget *parent)
    : QFrame(parent)
    , m_session(session)
    , m_placeholder(parts::paragraph(tr("Select a row to see the story behind it.")))
    , m_content(new QWidget)
    , m_title(parts::named(parts::heading({}, 115), "detailTitle"))
    , m_subtitle(parts::paragraph())
    , m_state(parts::named(parts::heading({}), "detailState"))
    , m_body(parts::named(new QTextBrowser, "detailBody", tr("Details")))
    , m_buttons(parts::row(nullptr, {14, 9, 14, 9}))
    , m_cases(new CaseActions(session, this))
    , m_recheck(addCommand("recheck", tr("Recheck now"), Qt::CTRL | Qt::Key_R, &DetailPane::recheck))
    , m_pause(addCommand("pause", tr("Pause"), {}, &DetailPane::togglePause))
    , m_copy(addCommand("copy", {}, Qt::CTRL | Qt::SHIFT | Qt::Key_C, &DetailPane::copy))
{
    setProperty("card", true);
    setMinimumWidth(theme::scaled(330));
    m_placeholder->setAlignment(Qt::AlignCenter);
    m_title->setTextInteractionFlags(Qt::TextSelectableByMouse);
    for (QLabel *label : {m_title, m_subtitle})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_body->setOpenLinks(false);
    m_body->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_body->setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_body->document()->setDocumentMargin(14);
    connect(m_body, &QTextBrowser::anchorClicked, this, &DetailPane::followLink);

    QBoxLayout *titleRow = parts::row();
    titleRow->addWidget(m_title, 1);
    titleRow->addWidget(m_state);
    QBoxLayout *head = parts::column(nullptr, {14, 11, 14, 9}, 2);
    head->addLayout(titleRow);
    head->addWidget(m_subtitle);
    m_cases->addButtons(m_buttons);
    m_buttons->insertWidget(m_buttons->count() - 1, parts::buttonFor(m_recheck));
    m_buttons->addWidget(parts::buttonFor(m_pause));
    m_buttons->addStretch();
    m_buttons->addWidget(parts::buttonFor(m_copy));
    connect(m_cases, &CaseActions::decided, this, &DetailPane::resolved);

    QBoxLayout *content = parts::column(m_content, {}, 0);
    content->addLayout(head);
    content->addWidget(parts::rule());
    content->addWidget(m_body, 1);
    content->addWidget(parts::rule());
    content->addLayout(m_buttons);
    QBoxLayout *column = parts::column(this, {}, 0);
    column->addWidget(m_placeholder);
    column->addWidget(m_content);
    setSubject({});
}

QAction *DetailPane::addCommand(const char *name, const QString &text, const QKeySequence &keys,
                                void (DetailPane::*command)())
{
    QAction *action = addAction(text, keys);
    action->setObjectName(QLatin1String(name));
    action->setToolTip(keys.toString(QKeySequence::NativeText));
    action->setVisible(false);
    connect(action, &QAction::triggered, this, command);
    return action;
}

void DetailPane::addButton(QAction *action, bool primary)
{
    addAction(action);
    m_buttons->insertWidget(m_buttons->count() - 2, parts::buttonFor(action, primary));
}

void DetailPane::followLink(const QUrl &link)
{
    const Subject target = m_shown.target(link.toString());
    if (std::holds_alternative<LinesRef>(target) || std::holds_alternative<CasesRef>(target))
        emit listWanted(target);
    else if (const auto *attachment = std::get_if<AttachmentRef>(&target))
        m_cases->saveAttachment(*attachment);
    else
        setSubject(target);
}

void DetailPane::setSubject(const Subject &subject)
{
    m_subject = subject;
    ++m_generation;
    m_fetching = false;
    // The old text stays until the new is in, which avoids a flicker, but nothing can be done to it.
    m_dossier.reset();
    m_feed.reset();
    m_day.reset();
    m_incident.reset();
    m_quarantined.reset();
    m_shown = {};
    if (subject == Subject()) {
        m_copyText.clear();
        m_content->hide();
        m_placeholder->show();
        offerActions();
    }
    refresh();
}

template <typename T, typename Show>
void DetailPane::fetch(const Promised<T> &promised, const Show &show)
{
    m_fetching = true;
    whenReady(promised, this, [this, show, generation = m_generation](const Result<T> &result) {
        if (generation != m_generation)
            return;
        m_fetching = false;
        if (result) {
            show(*result);
            return;
        }
        Detail detail{tr("This could not be loaded"), {}};
        detail.body.note(result.error(), Tone::Bad);
        display(std::move(detail));
    });
}

void DetailPane::refresh()
{
    if (m_fetching)
        return;
    Workbench &workbench = m_session.workbench();
    const auto onDossier = [this](const Dossier &dossier) { showDossier(dossier); };
    if (const auto *key = std::get_if<Key>(&m_subject))
        fetch(workbench.dossier(*key), onDossier);
    else if (const auto *row = std::get_if<CaseRef>(&m_subject))
        fetch(workbench.caseDossier(row->id), onDossier);
    else if (const auto *record = std::get_if<QuarantineRef>(&m_subject))
        fetch(workbench.quarantined(record->record), [this](const QuarantineRow &found) { showQuarantined(found); });
    else if (const auto *feed = std::get_if<FeedRef>(&m_subject))
        showFeed(feed->name);
    else if (const auto *asked = std::get_if<AnswerRef>(&m_subject))
        fetch(workbench.dossier(asked->key), onDossier);
    else if (const auto *incident = std::get_if<IncidentRef>(&m_subject))
        showIncident(incident->id);
    else if (const auto *line = std::get_if<LineRef>(&m_subject))
        fetch(workbench.dossier(line->key), onDossier);
    else if (const auto *own = std::get_if<DayKey>(&m_subject))
        fetch(workbench.day(*own), [this](const DayRow &found) { showDay(found); });
    else if (const auto *entry = std::get_if<AuditRef>(&m_subject))
        fetch(workbench.auditEntry(entry->id), [this](const AuditEntry &found) { showEntry(found); });
}

void DetailPane::showDossier(const Dossier &dossier)
{
    m_dossier = dossier;
    const auto *asked = std::get_if<AnswerRef>(&m_subject);
    const bool answering = dossier.key && asked != nullptr;
    Detail detail =
        answering ? AnswerDetail::of(dossier, asked->language, m_session) : RecordDetail::of(dossier, m_session);
    m_copyText = dossier.key ? detail.title : QString();
    if (answering)
        m_copyText = AnswerDetail::cardOf(dossier, m_session).reply(asked->language);
    m_copy->setText(answering ? tr("Copy reply") : tr("Copy number"));
    display(std::move(detail));
}

void DetailPane::showIncident(std::int64_t id)
{
    const Incident *incident = m_session.incidentOf(id);
    m_incident = incident != nullptr ? std::optional(*incident) : std::nullopt;
    m_copyText.clear();
    display(CaseDetail::of(m_incident, m_session));
}

void DetailPane::showQuarantined(const QuarantineRow &row)
{
    fetch(m_session.workbench().find({toQString(row.rejection.paymentNo)}), [this, row](const Hits &hits) {
        m_quarantined = row;
        m_copyText = toQString(row.raw);
        m_copy->setText(tr("Copy record"));
        display(RecordDetail::of(row, hits, m_session.zone(row.rejection.channel)));
    });
}

void DetailPane::showFeed(const std::string &name)
{
    const WorkspaceStatus &status = m_session.status();
    for (const FeedRow &feed : status.feeds) {
        if (feed.name != name)
            continue;
        m_feed = feed;
        m_copyText = status.config.feed(name)->address();
        m_copy->setText(status.config.feed(name)->connection ? tr("Copy address") : tr("Copy path"));
        display(FeedDetail::of(feed, status));
    }
}

void DetailPane::showDay(const DayRow &row)
{
    m_day = row;
    m_copyText = row.seal() ? toQString(row.seal()->toText()) : QString();
    m_copy->setText(tr("Copy seal"));
    display(DayDetail::of(row, m_session.zone(row.key.channel), m_session.status().now));
}

void DetailPane::showEntry(const AuditEntry &entry)
{
    m_copyText = toQString(entry.seal().toText());
    m_copy->setText(tr("Copy seal"));
    display(EntryDetail::of(entry, m_session.zone()));
}

void DetailPane::display(Detail detail)
{
    m_placeholder->hide();
    m_content->show();
    m_title->setText(detail.title);
    m_subtitle->setText(detail.subtitle);
    m_state->setText(detail.state.text);
    parts::setTone(m_state, detail.state.tone);
    offerActions();

    // A refresh leaves the reader's place alone, and waits while text is being selected with the mouse.
    const bool sameSubject = !m_shown.html().isEmpty();
    const bool selecting = m_body->hasFocus() && m_body->textCursor().hasSelection();
    if (detail.body.html() == m_shown.html() || (sameSubject && selecting))
        return;
    const int scrolled = sameSubject ? m_body->verticalScrollBar()->value() : 0;
    m_shown = std::move(detail.body);
    m_body->setHtml(m_shown.html());
    m_body->verticalScrollBar()->setValue(scrolled);
}

void DetailPane::offerActions()
{

    const SideSet awaited = m_dossier && m_dossier->key ? m_dossier->key->outcome.awaited : SideSet();
    m_cases->offer(m_dossier, std::holds_alternative<AnswerRef>(m_subject));
    m_recheck->setVisible(!awaited.empty() && m_session.status().may(Right::Serve));
    if (!awaited.empty()) {
        const bool askable = !m_dossier->channel.recheck.askable(awaited).empty();
        m_recheck->setEnabled(askable);
        m_recheck->setToolTip(askable ? tr("Ask ahead of the queue, without using an attempt (%1)")
                                            .arg(m_recheck->shortcut().toString(QKeySequence::NativeText))
                                      : tr("This channel has no recheck source. Add one in Settings."));
    }
    m_pause->setVisible(m_feed && m_session.status().may(Right::Reconcile));
    m_pause->setText(m_feed && m_feed->paused ? tr("Resume") : tr("Pause"));
    m_copy->setVisible(!m_copyText.isEmpty());
    emit contentChanged();
}

void DetailPane::recheck()
{
    if (m_dossier && m_dossier->key)
        m_session.decide(m_session.workbench().recheckNow(m_dossier->key->key),
                         tr("Asking now. The answer will be in the timeline."));
}

void DetailPane::togglePause()
{
    if (!m_feed)
        return;
    const QString done = m_feed->paused ? tr("Feed “%1” is resumed.") : tr("Feed “%1” is paused.");
    m_session.decide(m_session.workbench().setFeedPaused(m_feed->name, !m_feed->paused),
                     done.arg(toQString(m_feed->name)));
}

void DetailPane::copy()
{
    QGuiApplication::clipboard()->setText(m_copyText);
    emit m_session.message(tr("Copied."));
}

} // namespace fenhao
