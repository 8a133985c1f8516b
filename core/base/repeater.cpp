#include "core/base/repeater.h"

#include <utility>

namespace fenhao {

Repeater::Repeater(const QString &name, std::function<void(Repeater &)> work)
    : m_thread(QThread::create([this, work = std::move(work)] { work(*this); }))
{
    m_thread->setObjectName(name);
    m_thread->start();
}

Repeater::~Repeater()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
    }
    m_stopped.notify_all();
    m_thread->wait();
}

bool Repeater::rest(Duration length)
{
    std::unique_lock lock(m_mutex);
    return !m_stopped.wait_for(lock, length, [this] { return isStopping(); });
}

ProgressReport Repeater::unlessStopping() const
{
    return [this](std::int64_t /*done*/, std::int64_t /*total*/) {
        if (m_stopping)
            throw Cancelled();
    };
}

} // namespace fenhao
