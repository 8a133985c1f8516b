#pragma once

#include <QCoreApplication>

#include <functional>
#include <stdexcept>

namespace fenhao {

/// A long job calls this to say how much of it is done. The callback abandons the job by throwing Cancelled.
using ProgressReport = std::function<void(std::int64_t done, std::int64_t total)>;

class Cancelled : public std::runtime_error
{
public:
    Cancelled()
        : std::runtime_error(QCoreApplication::translate("Progress", "It was cancelled.").toStdString())
    {}
};

/// Returns the report for one step of a job that has `steps` equal steps. It passes the overall progress to `whole`.
inline ProgressReport stepOf(const ProgressReport &whole, std::int64_t step, std::int64_t steps)
{
    return [whole, step, steps](std::int64_t done, std::int64_t total) {
        constexpr std::int64_t kScale = 10'000;
        if (whole)
            whole(step * kScale + (total > 0 ? std::min(done, total) * kScale / total : 0), steps * kScale);
    };
}

} // namespace fenhao
