#include "ui/start/newworkspacedialog.h"

#include "core/base/job.h"
#include "ui/settings/feedsform.h"
#include "ui/widgets/feedconsent.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/pathedit.h"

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
    m_path->setPath(QDir::home().filePath(tr("payments") + QLatin1String(".fenhao")));
    m_feeds->setFeeds({{"orders", {}, Side::Business, {}, {}}, {"callbacks", {}, Side::Channel, {}, {}}});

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
    column->addSpacing(12);
    column->addWidget(parts::heading(tr("Feeds"), 110));
    column->addWidget(parts::paragraph(
        tr("Files that Fenhao follows as they grow; they need not exist yet. Each line is one event, such as:")));
    column->addWidget(example);
    column->addSpacing(4);
    column->addWidget(m_feeds);
    column->addWidget(
        parts::paragraph(tr("Each channel starts with the usual rules: yuan, China time, a ten-minute wait. Change "
                            "them in Settings. To work from bills and exports alone, remove both feeds.")));
    column->addWidget(m_error);
    column->addStretch();
    column->addWidget(buttons);
    m_create->setDefault(true);
    resize(QSize(theme::scaled(980), theme::scaled(400)).boundedTo(screen()->availableSize()));

    connect(buttons, &QDialogButtonBox::accepted, this, &NewWorkspaceDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void NewWorkspaceDialog::accept()
{
    QString path = QDir::home().absoluteFilePath(m_path->path());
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
        QDialog::accept();
        emit created(path);
    });
}

} // namespace fenhao
