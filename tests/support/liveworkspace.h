#pragma once

#include "core/api/facets/status.h"
#include "core/api/values/status.h"
#include "core/base/json.h"
#include "core/host/localworkbench.h"
#include "tests/support/lines.h"

#include <QTemporaryDir>
#include <QTest>

namespace fenhao::test {

using Lines = std::vector<std::string>;

/// Both sides of a day, shuffled a little, with repeats, refunds and each kind of difference. Lines have no ends.
Lines generateDay(int orders);
std::string joined(const Lines &lines);
Json merged(Json settings, const Json &more);

/// A workspace that the real engine runs, with its threads, on the wall clock.
class LiveWorkspace
{
public:
    explicit LiveWorkspace(const Json &config);
    /// With one feed, named `feed`.
    static Json withFeed(const Json &feed) { return {{"feeds", {merged({{"name", "feed"}}, feed)}}}; }
    /// What outcome() is for these lines in a file.
    static QStringList outcomeOf(const Lines &lines);

    QString filePath(const QString &name) const { return m_folder.filePath(name); }
    QString path() const { return filePath("rig.fenhao"); }
    Workbench &workbench() { return *m_workbench; }

    /// These keep the event loop going while they wait.
    void start();
    void stop();
    void runUntilIdle();

    WorkspaceStatus status() { return valueOrThrow(m_workbench->ask(call::GetStatus{}).result()); }
    FeedStatus feed() { return status().feeds.front().status; }
    std::int64_t records() { return status().summary.counts.records; }
    /// The kinds of the standing alerts, but for a low disk, which is no test's doing.
    QStringList alerts();
    /// Every verdict and total, and any fault that verifying finds.
    QStringList outcome();

private:
    QTemporaryDir m_folder;
    std::unique_ptr<LocalWorkbench> m_workbench;
};

/// Waits with the event loop going, for what a stub in this thread has to answer.
template <typename T>
Result<T> await(const Job<T> &job)
{
    if (!QTest::qWaitFor([&job] { return job.isFinished(); }, 120'000))
        throw Failure("no answer in two minutes");
    return job.result();
}

/// Replaces the configuration, whatever its version.
Result<void> replaceConfig(Workbench &workbench, const Config &config, std::optional<Day> firstDay = {});

} // namespace fenhao::test

#define EVENTUALLY(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, 90'000)
