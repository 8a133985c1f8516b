#include "core/routine/routine.h"

#include "core/base/clock.h"
#include "core/channels/bills.h"
#include "core/channels/callback.h"
#include "core/funds/tiefunds.h"
#include "core/routine/comparing.h"
#include "core/routine/exportquery.h"
#include "core/routine/fetching.h"
#include "core/routine/housekeeping.h"
#include "core/routine/outbox.h"
#include "core/store/workspace.h"

namespace fenhao {

namespace {

class DailyChores
{
public:
    void step(const Round &round)
    {
        for (const auto &[name, channel] : round.config.channels) {
            for (const Side side : allOf<Side>())
                m_fetching.try_emplace({name, side}, name, side).first->second.step(round);
            m_comparing.try_emplace(name, name).first->second.step(round);
        }
        // What keeps the funds from being tied is told to whoever looks at them next.
        if (m_nextTie.isDue(round) &&
            !faultOf([&round] { tieFunds(round.workspace, round.now, round.progress); }).isEmpty())
            m_nextTie.wait(round, std::chrono::minutes(10));
        m_housekeeping.step(round);
    }

private:
    std::map<std::pair<std::string, Side>, Fetching> m_fetching;
    std::map<std::string, Comparing> m_comparing;
    NextTry m_nextTie;
    Housekeeping m_housekeeping;
};

template <typename Chores>
void repeat(Repeater &thread, const QString &workspacePath, const std::function<std::int64_t()> &followedConfig)
{
    // Whatever this thread does, the feeds get the processor first.
    lowerPriorityOfThisThread();
    Chores chores;
    std::optional<Workspace> workspace;
    std::int64_t version = 0;
    Config config;
    const auto round = [&] {
        if (!workspace)
            workspace.emplace(workspacePath).database().setPatience([&thread](Duration /*waited*/) {
                return !thread.isStopping();
            });
        if (const std::int64_t followed = followedConfig(); followed != version) {
            config = workspace->configs().read(followed);
            version = followed;
        }
        chores.step({*workspace, config, version, wallClock(), thread.unlessStopping()});
    };
    while (thread.rest(std::chrono::seconds(1))) {
        // A chore's own failure is an alert. What fails here is the workspace, which the engine reports.
        if (followedConfig() != 0)
            std::ignore = attempt(round);
    }
}

} // namespace

Routine::Routine(const QString &workspacePath, const std::function<std::int64_t()> &followedConfig)
    : m_daily(QStringLiteral("routine"),
              [=](Repeater &thread) { repeat<DailyChores>(thread, workspacePath, followedConfig); })
    , m_outbox(QStringLiteral("outbox"),
               [=](Repeater &thread) { repeat<Outbox>(thread, workspacePath, followedConfig); })
{}

void tryRoutineConnection(const Connection &connection, Instant now, const ProgressReport &progress)
{
    const Zone beijing("Asia/Shanghai");
    switch (connection.connector) {
    case Connector::WechatBills:
    case Connector::AlipayBills: ChannelBills::ask(connection, beijing.dayOf(now) - std::chrono::days(1)); break;
    case Connector::SftpFolder: SftpClient(connection, progress).names(); break;
    case Connector::SqlExport:
        queryExport(
            connection, now - std::chrono::seconds(1), now, beijing, [](std::string_view) {}, progress);
        break;
    case Connector::OutboxHook:
    case Connector::OutboxKafka: Outlet::open(connection)->send(Json::array({{{"type", "test"}}})); break;
    case Connector::WechatCallbacks:
    case Connector::AlipayCallbacks:
    case Connector::StripeCallbacks:
    case Connector::AdyenCallbacks: CallbackReader::open(connection); break;
    default: throw Failure(QCoreApplication::translate("Routine", "A feed or a recheck source has a test of its own."));
    }
}

} // namespace fenhao
