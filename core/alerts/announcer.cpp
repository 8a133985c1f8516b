#include "core/alerts/announcer.h"

#include "core/alerts/alerthook.h"
#include "core/alerts/faultalert.h"
#include "core/base/clock.h"
#include "core/base/sha256.h"
#include "core/net/backoff.h"
#include "core/store/workspace.h"

#include <QDeadlineTimer>
#include <QFileInfo>

namespace fenhao {
namespace {

constexpr int kFailuresBeforeAlert = 3;
/// The minute has a margin, since a chat counts a message when it arrives, a little after it was noted here.
constexpr Duration kChatMinute = std::chrono::seconds(65);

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
        // Storing the alert may fail if the workspace is at fault. The engine reports that itself.
        if (workspace && m_backOff.failures() >= kFailuresBeforeAlert)
            std::ignore = attempt([&] { setAlert(*workspace, told.error().text); });
    }

private:
    void tell(Workspace &workspace)
    {
        const QString title = QFileInfo(workspace.database().path()).completeBaseName();
        std::vector<AlertNews> all = workspace.alerts().newsFor(m_name, m_configuredAt);
        const auto own = std::ranges::stable_partition(
            all, [this](const AlertNews &news) { return !news.alert.isAbout(ownAlert()); });
        markTold(workspace, own);
        std::span<const AlertNews> rest(all.begin(), own.begin());
        // Each alert gets a message of its own, unless there are more than the chat's rate limit has room for.
        const bool together = !rest.empty() && std::ssize(rest) > room(workspace);
        while (!rest.empty() && room(workspace) > 0) {
            std::size_t count = 0;
            post(workspace,
                 [&] { count = AlertHook::post(m_webhook, together ? rest : rest.first(1), m_config, title); });
            markTold(workspace, rest.first(count));
            rest = rest.subspan(count);
        }
        tellDigests(workspace, title);
    }

    void tellDigests(Workspace &workspace, const QString &title)
    {
        const std::string chore = "digests " + m_name;
        const std::int64_t told = toQString(workspace.chores().position(chore)).toLongLong();
        for (const Digest &digest : workspace.chores().digestsAfter(told, told == 0 ? m_configuredAt : Instant())) {
            if (room(workspace) <= 0)
                return;
            post(workspace, [&] { AlertHook::postDigest(m_webhook, digest, title); });
            workspace.write([&] { workspace.chores().setPosition(chore, std::to_string(digest.id)); });
        }
    }

    void post(Workspace &workspace, const std::function<void()> &send)
    {
        if (AlertHook::isChat(m_webhook))
            workspace.write([&] { workspace.alerts().notePost(m_name, kChatMinute, wallClock()); });
        send();
        m_backOff.reset();
        setAlert(workspace, {});
    }

    /// How many more messages may be posted now.
    std::int64_t room(Workspace &workspace) const
    {
        if (!AlertHook::isChat(m_webhook))
            return std::numeric_limits<std::int64_t>::max();
        return AlertHook::kChatMessagesPerMinute - workspace.alerts().postsWithin(m_name, kChatMinute, wallClock());
    }

    void markTold(Workspace &workspace, std::span<const AlertNews> told) const
    {
        if (told.empty())
            return;
        workspace.write([&] {
            for (const AlertNews &news : told)
                workspace.alerts().markTold(m_name, news);
        });
    }

    Alert ownAlert() const { return {.kind = AlertKind::WebhookDown, .feed = m_webhook.address().toStdString()}; }

    void setAlert(Workspace &workspace, const QString &error) const
    {
        reportFault(workspace, ownAlert(), error, wallClock());
    }

    Connection m_webhook;
    std::string m_name = Sha256::of(m_webhook.text(Option::Url).toStdString());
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
    m_thread.emplace(QStringLiteral("announcer"), [=](Repeater &thread) {
        std::optional<Workspace> workspace;
        std::vector<Recipient> recipients;
        recipients.reserve(config.alerts.webhooks.size());
        for (const Connection &webhook : config.alerts.webhooks)
            recipients.emplace_back(webhook, config, configuredAt);
        for (bool again = true; again;) {
            again = thread.rest(std::chrono::seconds(1));
            for (Recipient &recipient : recipients)
                recipient.bringUpToDate(workspacePath, workspace);
        }
    });
}

} // namespace fenhao
