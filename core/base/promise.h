#pragma once

#include "core/base/result.h"

#include <QFuture>
#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

namespace fenhao {

/// Runs `job` in the pool. What it throws becomes the result's error.
template <typename Job>
auto runIn(QThreadPool &pool, Job job)
{
    auto promise = std::make_shared<QPromise<Result<decltype(job())>>>();
    promise->start();
    pool.start([promise, job = std::move(job)] {
        promise->addResult(attempt(job));
        promise->finish();
    });
    return promise->future();
}

/// Calls `handle` with the result in the thread of `context`, unless that is destroyed first.
/// QFuture::then() is not safe against that in Qt 6.4.
template <typename T, typename Handle>
void whenReady(const QFuture<T> &future, QObject *context, Handle handle)
{
    auto *watcher = new QFutureWatcher<T>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, handle = std::move(handle)] {
        watcher->deleteLater();
        if (!watcher->isCanceled()) // whoever was to answer has gone
            handle(watcher->result());
    });
    watcher->setFuture(future);
}

} // namespace fenhao
