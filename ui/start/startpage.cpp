#include "ui/start/startpage.h"

#include "core/api/servers.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/preferences.h"

#include <QDir>
#include <QFileInfo>
#include <Qt>

namespace fenhao {
namespace {

constexpr int kWidth = 1060;

QPushButton *choice(const char *name, const QString &iconName, const QString &title, const QString &purpose)
{
    QPushButton *button = parts::named(new QPushButton, name, title);
    button->setCursor(Qt::PointingHandCursor);
    button->setFixedHeight(theme::scaled(142));
    auto *icon = new QLabel;
    icon->setPixmap(theme::icon(iconName, Tone::Accent).pixmap(theme::scaled(24)));
    QBoxLayout *column = parts::column(button, {16, 16, 16, 12}, 6);
    for (QLabel *label : {icon, parts::heading(title, 115), parts::paragraph(purpose)}) {
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        column->addWidget(label);
    }
    column->addStretch();
    return button;
}

} // namespace

StartPage::StartPage(QWidget *parent)
    : QWidget(parent)
    , m_choices(new QWidget)
    , m_message(parts::named(parts::paragraph(), "startMessage"))
{
    auto *logo = new QLabel;
    logo->setPixmap(theme::logo().pixmap(theme::scaled(56)));
    QBoxLayout *words = parts::column(nullptr, {}, 2);
    words->addWidget(parts::heading(QStringLiteral("Fenhao 分毫"), 200));
    words->addWidget(parts::label(tr("Reconcile payments as they happen, to the last fen."), Tone::Muted));
    QBoxLayout *brand = parts::row(nullptr, {}, 16);
    brand->addWidget(logo);
    brand->addLayout(words, 1);

    QBoxLayout *buttons = parts::row(nullptr, {}, 12);
    const auto offer = [this, buttons](QPushButton *button, void (StartPage::*wanted)()) {
        buttons->addWidget(button, 1);
        connect(button, &QPushButton::clicked, this, wanted);
    };
    offer(choice("compareFiles", QStringLiteral("days"), tr("Compare my files"),
                 tr("Drop an export of your orders and the bills here, or choose them.")),
          &StartPage::compareWanted);
    offer(choice("tryDemo", QStringLiteral("demo"), tr("Try the demo"),
                 tr("A simulated shop and three channels, with things going wrong.")),
          &StartPage::demoWanted);
    offer(choice("newWorkspace", QStringLiteral("add"), tr("New workspace"),
                 tr("For another shop, or to follow live feeds.")),
          &StartPage::newWanted);
    offer(choice("openWorkspace", QStringLiteral("open"), tr("Open a workspace"), tr("Carry on where it left off.")),
          &StartPage::openWanted);
    offer(choice("connectToServer", QStringLiteral("server"), tr("Connect to a server"),
                 tr("Work in your team’s workspace.")),
          &StartPage::serverWanted);
    QBoxLayout *choices = parts::column(m_choices, {}, 2);
    choices->addLayout(buttons);
    addRecent(choices);

    auto *middle = new QWidget;
    middle->setFixedWidth(theme::scaled(kWidth));
    m_message->setMinimumHeight(theme::scaled(40));
    m_message->setAlignment(Qt::AlignTop);
    QBoxLayout *column = parts::column(middle, {}, 24);
    column->addLayout(brand);
    column->addWidget(m_choices);
    column->addWidget(m_message);
    QBoxLayout *page = parts::column(this);
    page->addStretch(2);
    page->addWidget(middle, 0, Qt::AlignHCenter);
    page->addStretch(3);
}

void StartPage::addRecent(QBoxLayout *column)
{
    const QStringList paths = preferences::recentWorkspaces();
    if (paths.isEmpty())
        return;
    column->addSpacing(22);
    column->addWidget(parts::heading(tr("Recent")));
    column->addSpacing(4);
    for (const QString &path : paths) {
        const QFileInfo file(path);
        const auto elided = [this](const QString &text, int width) {
            return fontMetrics().elidedText(text, Qt::ElideMiddle, theme::scaled(width));
        };
        QPushButton *open =
            parts::named(parts::linkButton(parts::withoutMnemonics(elided(file.fileName(), 260))), "recent");
        connect(open, &QPushButton::clicked, this, [this, path] { emit recentWanted(path); });
        QBoxLayout *row = parts::row();
        row->addWidget(open);
        row->addWidget(
            parts::label(elided(isServerAddress(path) ? tr("Server") : QDir::toNativeSeparators(file.path()), 420),
                         Tone::Muted),
            1);
        column->addLayout(row);
    }
}

void StartPage::showBusy(const QString &text)
{
    m_choices->setEnabled(false);
    m_message->setText(text);
    parts::setTone(m_message, Tone::Accent);
}

void StartPage::showError(const QString &text)
{
    m_choices->setEnabled(true);
    m_message->setText(text);
    parts::setTone(m_message, Tone::Bad);
}

} // namespace fenhao
