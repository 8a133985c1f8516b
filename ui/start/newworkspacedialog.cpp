#include "ui/start/newworkspacedialog.h"

#include "core/base/job.h"
#include "ui/settings/feedsform.h"
#include "ui/widgets/feedconsent.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/pathedit.h"
#include "ui/widgets/preferences.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QScreen>
#include <QSize>
#include <Qt>

namespace fenhao {

NewWorkspaceDialog::NewWorkspaceDialog(Workspaces &workspaces, QWidget *parent)
    : QDialog(parent)
    , m_workspaces(workspaces)
    , m_path(
          parts::named(new PathEdit(tr("Workspace file"), tr("Fenhao workspaces (*.fenhao)"), QFileDialog::AcceptSave),
                       "workspacePath"))
    , m_feeds(new FeedsForm)
    , m_error(parts::errorLabel())
    , m_create(parts::named(parts::primaryButton(tr("Create")), "create"))
{
    setWindowTitle(tr("New workspace"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_path->setPath(QDir(preferences::workspaceFolder()).filePath(tr("payments") + QLatin1String(".fenhao")));
    QLabel *example = parts::paragraph(QStringLiteral(
        R"({"channel": "wechat", "payment_no": "P1001", "status": "success", "time": "2026-11-11T14:00:03+08:00", "amount": "128.00"})"));
    example->setFont(theme::font(90));
    example->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_create, QDialogButtonBox::AcceptRole);

    QBoxLayout *column = parts::column(this, {20, 18, 20, 16});
    column->addWidget(parts::heading(tr("Workspace file"), 110));
    column->addWidget(
        parts::paragraph(tr("One file holds every record, decision and setting. Keep it on a local disk.")));
    column->addWidget(m_path);

    column->addWidget(parts::paragraph(
        tr("Each channel starts with the usual rules: yuan and China time. Change them in Settings.")));
    QPushButton *withFeeds = parts::named(parts::linkButton(tr("Follow live feeds too")), "withFeeds");
    column->addWidget(withFeeds, 0, Qt::AlignLeft);

    auto *live = new QWidget;
    QBoxLayout *inLive = parts::column(live);
    inLive->addWidget(parts::heading(tr("Feeds"), 110));
    inLive->addWidget(parts::paragraph(
        tr("Files that Fenhao follows as they grow; they need not exist yet. Each line is one event, such as:")));
    inLive->addWidget(parts::named(example, "example"));
    inLive->addWidget(m_feeds);
    column->addWidget(live);
    live->hide();
    connect(withFeeds, &QPushButton::clicked, this, [this, withFeeds, live] {
        m_feeds->setFeeds({{"orders", {}, Side::Business, {}, {}}, {"callbacks", {}, Side::Channel, {}, {}}});
        withFeeds->hide();
        live->show();
        resize(QSize(theme::scaled(980), theme::scaled(440)).boundedTo(screen()->availableSize()));
    });
    column->addWidget(m_error);
    column->addStretch();
    column->addWidget(buttons);
    m_create->setDefault(true);
    setMinimumWidth(theme::scaled(640));

    connect(buttons, &QDialogButtonBox::accepted, this, &NewWorkspaceDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void NewWorkspaceDialog::accept()
{
    QString path = QDir(preferences::workspaceFolder()).absoluteFilePath(m_path->path());
    if (QFileInfo(path).suffix().isEmpty())
        path += QLatin1String(".fenhao");
    const auto feeds = m_feeds->feeds(QFileInfo(path).absolutePath());
    if (m_path->path().isEmpty() || !feeds) {
        parts::showError(m_error, feeds ? tr("Choose a file for the workspace.") : feeds.error().text);
        return;
    }
    Config config;
    config.feeds = *feeds;
    FeedConsent::allow(path, config);
    m_create->setEnabled(false);
    whenReady(m_workspaces.create(path, config), this, [this, path](const Result<void> &made) {
        m_create->setEnabled(true);
        if (!made) {
            parts::showError(m_error, made.error().text);
            return;
        }
        preferences::setWorkspaceFolder(QFileInfo(path).path());
        QDialog::accept();
        emit created(path);
    });
}

} // namespace fenhao
