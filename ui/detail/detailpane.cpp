#include "ui/detail/detailpane.h"

#include "core/wording/answercard.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/parts.h"

#include <QAction>
#include <QActionEvent>
#include <QClipboard>
#include <QEvent>
#include <QGuiApplication>
#include <QKeySequence>
#include <QScrollBar>
#include <QSizePolicy>
#include <QTextBrowser>
#include <QTextOption>
#include <QUrl>
#include <QWidget>

namespace fenhao {

namespace {

std::type_index typeOf(const Subject &subject)
{
    return std::visit([](const auto &ref) { return std::type_index(typeid(ref)); }, subject);
}

} // namespace

DetailPane::DetailPane(SessionModel &session, QWidget *parent)
    : QFrame(parent)

    , m_placeholder(parts::paragraph(tr("Select a row to see the story behind it.")))
    , m_content(new QWidget)
    , m_title(parts::named(parts::heading({}, 115), "detailTitle"))
    , m_subtitle(parts::paragraph())
    , m_state(parts::named(parts::heading({}), "detailState"))
    , m_body(parts::named(new QTextBrowser, "detailBody", tr("Details")))
    , m_buttons(new FlowLayout)
    , m_copy(addAction(QString(), Qt::CTRL | Qt::SHIFT | Qt::Key_C))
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
    m_copy->setObjectName(QStringLiteral("copy"));
    QPushButton *copy = parts::buttonFor(m_copy);
    copy->setFlat(true);
    QBoxLayout *subtitleRow = parts::row();
    subtitleRow->addWidget(m_subtitle, 1);
    subtitleRow->addWidget(copy, 0, Qt::AlignTop);
    head->addLayout(subtitleRow);
    m_copy->setToolTip(m_copy->shortcut().toString(QKeySequence::NativeText));
    connect(m_copy, &QAction::triggered, this, [this, &session] {
        QGuiApplication::clipboard()->setText(m_copyText);
        emit session.message(tr("Copied."));
    });
    m_buttons->setContentsMargins(14, 9, 14, 9);
    m_buttons->setSpacing(8);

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

void DetailPane::addButton(QAction *action, bool primary)
{
    addAction(action);
    m_buttons->addWidget(parts::buttonFor(action, primary));
}

void DetailPane::actionEvent(QActionEvent *event)
{
    if (event->type() == QEvent::ActionAdded)
        emit actionAdded(event->action());
}

bool DetailPane::handle(const Handlers &handlers, const Subject &subject)
{
    const auto handler = handlers.find(typeOf(subject));
    if (handler != handlers.end())
        handler->second(subject);
    return handler != handlers.end();
}

void DetailPane::followLink(const QUrl &link)
{
    if (const Subject target = m_shown.target(link.toString()); !handle(m_links, target))
        setSubject(target);
}

void DetailPane::setSubject(const Subject &subject)
{
    m_subject = subject;
    ++m_generation;
    m_fetching = false;
    m_shown = {};
    emit subjectChanged();
    if (!m_kinds.contains(typeOf(subject))) {
        offerCopy({}, {});
        m_content->hide();
        m_placeholder->show();
        emit contentChanged();
    }
    refresh();
}

void DetailPane::refresh()
{
    if (!m_fetching)
        handle(m_kinds, m_subject);
}

void DetailPane::display(Detail detail)
{
    m_placeholder->hide();
    m_content->show();
    m_title->setText(detail.title);
    m_subtitle->setText(detail.subtitle);
    m_state->setText(detail.state.text);
    parts::setTone(m_state, detail.state.tone);
    offerCopy(detail.copyLabel, detail.copyText);
    emit contentChanged();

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

void DetailPane::displayError(const QString &error)
{
    Detail detail{tr("This could not be loaded"), {}};
    detail.body.note(error, Tone::Bad);
    display(std::move(detail));
}

void DetailPane::offerCopy(const QString &label, const QString &text)
{
    m_copyText = text;
    m_copy->setText(label);
    m_copy->setVisible(!text.isEmpty());
}

} // namespace fenhao
