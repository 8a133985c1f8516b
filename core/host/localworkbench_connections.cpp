#include "core/alerts/alerthook.h"
#include "core/base/clock.h"
#include "core/host/dispatch.h"
#include "core/net/redisclient.h"
#include "core/net/secrets.h"
#include "core/queries/ttladvice.h"
#include "core/store/sqlite/runlock.h"

#include <QFileInfo>

namespace fenhao {

template <typename Job>
auto LocalWorkbench::reachOut(Job job)
{
    return runIn(m_prober.pool, [this, job = std::move(job)] {
        authorize(m_prober.open(*m_location), Right::Administer);
        return job();
    });
}

Promised<FeedTrial> LocalWorkbench::tryFeed(const FeedConfig &feed, const Config &draft)
{
    return reachOut([this, feed, draft] {
        Workspace &workspace = m_prober.open(*m_location);
        const auto hasThePort = [&](const FeedConfig &own) {
            return own.type == FeedType::Webhook && own.connection == feed.connection &&
                   workspace.feeds().read(own.name).status.state == FeedState::Live;
        };
        FeedTrial listening;
        listening.alreadyListening =
            RunLock::holder(m_path) && std::ranges::any_of(workspace.configs().latest().feeds, hasThePort);
        return listening.alreadyListening ? listening : fenhao::tryFeed(feed, draft);
    });
}

Promised<SourceTrial> LocalWorkbench::trySource(const Connection &source, const Question &question, const Config &draft)
{
    return reachOut([source, question, draft] {
        Question dated = question;
        dated.time = wallClock();
        return fenhao::trySource(source, dated, draft);
    });
}

Promised<void> LocalWorkbench::tryConnection(const Connection &connection)
{
    return reachOut([connection, title = QFileInfo(m_path).completeBaseName()] {
        if (connection.connector == Connector::AlertHook)
            AlertHook::postTest(connection, title);
        else
            RedisClient(connection)
                .runAll({{"SET", "fenhao:test", "1", "EX", "10"}, {"GET", "fenhao:test"}, {"DEL", "fenhao:test"}});
    });
}

Promised<void> LocalWorkbench::keepSecret(const QString &name, const QString &secret)
{
    return reachOut([name, secret] { Secrets::keepInKeychain(name, secret); });
}

Promised<ChannelDelays> LocalWorkbench::delays()
{
    return readIn(m_scanner, [](Workspace &workspace) { return readDelays(workspace, wallClock()); });
}

} // namespace fenhao
