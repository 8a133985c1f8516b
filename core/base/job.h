#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"

#include <QFuture>
#include <QFutureWatcher>
#include <QFutureWatcherBase>
#include <QObject>
#include <QPromise>
#include <QThreadPool>

#include <atomic>
#include <memory>
#include <mutex>

namespace fenhao {

/// What a job and whoever started it share while it runs. All of it is safe in any thread.
class JobControl
{
public:
    /// Asks the job to stop. One that is past the point of no return still finishes, and gives its result.
    void cancel();
    bool isCancelled() const { return m_cancelled; }

    int permille() const { return m_permille; }
    void setPermille(int permille);

    /// Each callback runs in the thread that makes the change. `cancelled` runs at once if the job is already
    /// cancelled.
    void onProgress(std::function<void(int permille)> progressed);
    void onCancel(std::function<void()> cancelled);

    /// Returns the callback that the job reports its progress to. It throws Cancelled once cancel() has been called.
    static ProgressReport reportTo(const std::shared_ptr<JobControl> &control);

private:
    std::atomic_bool m_cancelled = false;
    std::atomic_int m_permille = 0;
    std::mutex m_mutex;
    std::function<void(int)> m_onProgress;
    std::function<void()> m_onCancel;
};

template <typename T>
QFuture<T> readyFuture(T value)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
    return QtFuture::makeReadyValueFuture(std::move(value));
#else
    return QtFuture::makeReadyFuture(std::move(value));
#endif
}

/// A Job is work that runs in the background and always ends in a Result. It does not use QFuture's own cancel(), which
/// would drop the result of a job that it was too late to stop. Dropping a Job does not cancel it.
template <typename T>
class Job
{
public:
    Job(QFuture<Result<T>> future, std::shared_ptr<JobControl> control)
        : m_future(std::move(future))
        , m_control(std::move(control))
    {}

    static Job finished(Result<T> result) { return {readyFuture(std::move(result)), std::make_shared<JobControl>()}; }

    void cancel() const { m_control->cancel(); }
    const std::shared_ptr<JobControl> &control() const { return m_control; }

    bool isFinished() const { return m_future.isFinished(); }
    /// Blocks until the job ends, so the GUI thread uses whenReady() instead.
    Result<T> result() const { return m_future.result(); }
    const QFuture<Result<T>> &future() const { return m_future; }

private:
    QFuture<Result<T>> m_future;
    std::shared_ptr<JobControl> m_control;
};

/// Runs `work` in the pool, and hands it a ProgressReport if it takes one. What it throws becomes the result's error.
template <typename Work>
auto runIn(QThreadPool &pool, Work work)
{
    const auto control = std::make_shared<JobControl>();
    const auto run = [work = std::move(work), control] {
        if constexpr (std::is_invocable_v<Work, ProgressReport>)
            return work(JobControl::reportTo(control));
        else
            return work();
    };
    using Returned = decltype(run());
    const auto promise = std::make_shared<QPromise<Result<Returned>>>();
    promise->start();
    pool.start([promise, run] {
        promise->addResult(attempt(run));
        promise->finish();
    });
    return Job<Returned>(promise->future(), control);
}

/// Calls `handle` with the result in the thread of `context`, unless that is destroyed first. QFuture::then() is not
/// safe against that in Qt 6.4.
template <typename T, typename Handle>
void whenReady(const QFuture<T> &future, QObject *context, Handle handle)
{
    auto *watcher = new QFutureWatcher<T>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, handle = std::move(handle)] {
        watcher->deleteLater();
        if (!watcher->isCanceled()) // A future is cancelled if its promise was destroyed unfinished.
            handle(watcher->result());
    });
    watcher->setFuture(future);
}

template <typename T, typename Handle>
void whenReady(const Job<T> &job, QObject *context, Handle handle)
{
    whenReady(job.future(), context, std::move(handle));
}

} // namespace fenhao
