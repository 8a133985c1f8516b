#include "core/engine/announcer.h"

#include "core/engine/clock.h"
#include "core/formats/sha256.h"
#include "core/net/backoff.h"
#include "core/store/workspace.h"
#include "core/watching/alerthook.h"

#include <QDeadlineTimer>
#include <QFileInfo>

namespace fenhao {
namespace {

constexpr int kFailuresBeforeAlert = 3;

class Recipient
{
public:
    Recipient(Connection webhook, const Config &config, Instant configuredAt)
        : m_webhook(std::move(webhook))
        , m_config(config)
        , m_configuredAt(configuredAt)
    {}

    void bringUpToDate(const QString &workspacePath, std::optional<Workspace> &workspace)
    {
        if (!m_nextTry.hasExpired())
            return;
        const Result<void> told = attempt([&] { tell(workspace ? *workspace : workspace.emplace(workspacePath)); });
        if (told)
            return;
        m_nextTry.setRemainingTime(m_backOff.next());
        // If the workspace is what failed, the engine says so.
        if (workspace && m_backOff.failures() >= kFailuresBeforeAlert)
            std::ignore = attempt([&] { setAlert(*workspace, told.error()); });
    }

private:
    void tell(Workspace &workspace)
    {
        const std::string name = Sha256::of(m_webhook.text(Option::Url).toStdString());
        const QString title = QFileInfo(workspace.database().path()).completeBaseName();
        for (const AlertNews &news : workspace.alerts().newsFor(name, m_configuredAt)) {
            if (!news.alert.isAbout(ownAlert())) {
                AlertHook::post(m_webhook, news, m_config, title);
                m_backOff.reset();
                setAlert(workspace, {});
            }
            workspace.write([&] { workspace.alerts().markTold(name, news); });
        }
    }

    Alert ownAlert() const { return {.kind = AlertKind::WebhookDown, .feed = m_webhook.address().toStdString()}; }

    void setAlert(Workspace &workspace, const QString &error) const
    {
        workspace.write([&] {
            Alert alert = ownAlert();
            alert.raisedAt = wallClock();
            alert.detail = error;
            const std::optional<Alert> standing = workspace.alerts().find(alert);
            if (standing && error.isEmpty())
                workspace.alerts().clear(standing->id, alert.raisedAt);
            else if (!standing && !error.isEmpty())
                workspace.alerts().raise(alert);
        });
    }

    Connection m_webhook;
    const Config &m_config;
    Instant m_configuredAt;
    BackOff m_backOff;
    QDeadlineTimer m_nextTry{0};
};

} // namespace

Announcer::Announcer(const QString &workspacePath, const Config &config, Instant configuredAt)
{
    if (config.alerts.webhooks.empty())
        return;
    m_thread.reset(QThread::create([=, this] {
        std::optional<Workspace> workspace;
        std::vector<Recipient> recipients;
        recipients.reserve(config.alerts.webhooks.size());
        for (const Connection &webhook : config.alerts.webhooks)
            recipients.emplace_back(webhook, config, configuredAt);
        for (bool again = true; again;) {
            again = rest();
            for (Recipient &recipient : recipients)
                recipient.bringUpToDate(workspacePath, workspace);
        }
    }));
    m_thread->setObjectName(QStringLiteral("announcer"));
    m_thread->start();
}

Announcer::~Announcer()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
    }
    m_stopped.notify_all();
    if (m_thread)
        m_thread->wait();
}

bool Announcer::rest()
{
    std::unique_lock lock(m_mutex);
    return !m_stopped.wait_for(lock, std::chrono::seconds(1), [this] { return m_stopping; });
}

} // namespace fenhao
