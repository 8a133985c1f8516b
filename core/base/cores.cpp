#include "core/base/cores.h"

#include "core/base/audience.h"
#include "core/base/language.h"

#include <QScopeGuard>
#include <QThread>

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace fenhao {

std::size_t workerCount()
{
    static const auto count = static_cast<std::size_t>(std::clamp(QThread::idealThreadCount(), 1, 4));
    return count;
}

void shareOut(std::size_t items, const std::function<void(std::size_t worker, std::size_t item)> &job,
              const ProgressReport &progress)
{
    std::atomic<std::size_t> next = 0;
    const auto work = [&, spoken = language(), readers = audience()](std::size_t worker) {
        const ScopedLanguage speaking(spoken);
        const ScopedAudience addressing(readers);
        const auto stopTheRest = qScopeGuard([&] { next = items; });
        for (std::size_t item = next++; item < items; item = next++) {
            if (worker == 0 && progress)
                progress(static_cast<std::int64_t>(item), static_cast<std::int64_t>(items));
            job(worker, item);
        }
    };
    // The other workers may take every item, so this makes sure that even a short job can be cancelled.
    if (items > 0 && progress)
        progress(0, static_cast<std::int64_t>(items));
    std::vector<std::future<void>> others;
    for (std::size_t worker = 1; worker < std::min(workerCount(), items); ++worker)
        others.push_back(std::async(std::launch::async, work, worker));
    work(0);
    for (std::future<void> &other : others)
        other.get();
    if (progress)
        progress(static_cast<std::int64_t>(items), static_cast<std::int64_t>(items));
}

} // namespace fenhao
