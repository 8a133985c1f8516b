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
    m_thread.reset(QThread::create([=, this] {
        if (const Result<void> ended = attempt([&] { run(workspacePath, feeds); }); !ended) {
            const std::scoped_lock lock(m_mutex);
            m_busy = tl::unexpected(ended.error());
        }
    }));
    m_thread->setObjectName(QStringLiteral("folders"));
    m_thread->start();
}

FolderThread::~FolderThread()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
    }
    m_stopped.notify_all();
    if (m_thread)
        m_thread->wait();
}

bool FolderThread::isBusy()
{
    const std::scoped_lock lock(m_mutex);
    return valueOrThrow(m_busy);
}

void FolderThread::run(const QString &workspacePath, const std::vector<FeedConfig> &feeds)
{
    Workspace workspace(workspacePath);
    workspace.database().setPatience([this](Duration /*waited*/) { return !m_stopping; });
    std::list<FolderWatch> watches;
    for (const FeedConfig &feed : feeds)
        watches.emplace_back(workspace, feed);
    const ProgressReport unlessStopping = [this](std::int64_t /*done*/, std::int64_t /*total*/) {
        if (m_stopping)
            throw Cancelled();
    };
    while (!m_stopping) {
        bool settling = false;
        for (FolderWatch &watch : watches)
            settling = watch.poll(wallClock(), unlessStopping) || settling;
        std::unique_lock lock(m_mutex);
        m_busy = settling;
        m_stopped.wait_for(lock, std::chrono::seconds(1), [this] { return m_stopping.load(); });
    }
}

} // namespace fenhao
