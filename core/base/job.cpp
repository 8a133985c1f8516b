#include "core/base/job.h"

#include <algorithm>

namespace fenhao {

void JobControl::cancel()
{
    // The lock is held over the call, so that whoever has taken their handler away knows that it is not running.
    const std::scoped_lock lock(m_mutex);
    m_cancelled = true;
    if (const std::function<void()> cancelled = std::exchange(m_onCancel, {}))
        cancelled();
}

void JobControl::setPermille(int permille)
{
    if (m_permille.exchange(permille) == permille)
        return;
    std::unique_lock lock(m_mutex);
    const std::function<void(int)> progressed = m_onProgress;
    lock.unlock();
    if (progressed)
        progressed(permille);
}

void JobControl::onProgress(std::function<void(int)> progressed)
{
    const std::scoped_lock lock(m_mutex);
    m_onProgress = std::move(progressed);
}

void JobControl::onCancel(std::function<void()> cancelled)
{
    std::unique_lock lock(m_mutex);
    m_onCancel = std::move(cancelled);
    lock.unlock();
    if (m_cancelled)
        cancel();
}

ProgressReport JobControl::reportTo(const std::shared_ptr<JobControl> &control)
{
    return [control](std::int64_t done, std::int64_t total) {
        control->setPermille(total > 0 ? static_cast<int>(1000 * std::min(done, total) / total) : 0);
        if (control->isCancelled())
            throw Cancelled();
    };
}

} // namespace fenhao
