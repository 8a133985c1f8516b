#include "core/engine/folderthread.h"

#include "core/base/clock.h"
#include "core/imports/folderwatch.h"
#include "core/store/workspace.h"

#include <list>

namespace fenhao {

FolderThread::FolderThread(const QString &workspacePath, const Config &config)
{
    std::vector<FeedConfig> feeds = config.feeds;
    std::erase_if(feeds, [](const FeedConfig &feed) { return feed.type != FeedType::Folder; });
    if (feeds.empty())
        return;
    m_busy = true;
    m_thread.emplace(QStringLiteral("folders"), [=, this](Repeater &thread) {
        if (const Result<void> ended = attempt([&] { run(workspacePath, feeds, thread); }); !ended) {
            const std::scoped_lock lock(m_mutex);
            m_busy = tl::unexpected(ended.error());
        }
    });
}

bool FolderThread::isBusy()
{
    const std::scoped_lock lock(m_mutex);
    return valueOrThrow(m_busy);
}

void FolderThread::run(const QString &workspacePath, const std::vector<FeedConfig> &feeds, Repeater &thread)
{
    Workspace workspace(workspacePath);
    workspace.database().setPatience([&thread](Duration /*waited*/) { return !thread.isStopping(); });
    std::list<FolderWatch> watches;
    for (const FeedConfig &feed : feeds)
        watches.emplace_back(workspace, feed);
    for (bool again = true; again; again = thread.rest(std::chrono::seconds(1))) {
        bool settling = false;
        for (FolderWatch &watch : watches)
            settling = watch.poll(wallClock(), thread.unlessStopping()) || settling;
        const std::scoped_lock lock(m_mutex);
        m_busy = settling;
    }
}

} // namespace fenhao
