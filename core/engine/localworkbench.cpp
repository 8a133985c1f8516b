#include "core/engine/localworkbench.h"

#include "core/cases/casedesk.h"
#include "core/closing/daycomparison.h"
#include "core/engine/clock.h"
#include "core/engine/decisions.h"
#include "core/engine/engine.h"
#include "core/engine/filing.h"
#include "core/engine/promise.h"
#include "core/engine/reconciler.h"
#include "core/store/runlock.h"

namespace fenhao {

LocalWorkbench::Lane::Lane()
{
    pool.setMaxThreadCount(1);
}

LocalWorkbench::Lane::~Lane() = default;

Workspace &LocalWorkbench::Lane::open(const QString &path)
{
    if (!workspace)
        workspace = std::make_unique<Workspace>(path);
    return *workspace;
}

template <typename Query>
auto LocalWorkbench::read(Query query)
{
    return runIn(m_reader.pool, [this, query = std::move(query)] {
        Workspace &workspace = m_reader.open(m_path);
        return workspace.read([&] { return query(workspace); });
    });
}

Promised<void> LocalWorkbench::write(std::function<void(Workspace &, const Act &)> decision)
{
    return runIn(m_writer.pool, [this, decision = std::move(decision)] {
        Workspace &workspace = m_writer.open(m_path);
        workspace.write([&] { decision(workspace, operatorAct()); });
        emit changed();
    });
}

template <typename Job>
auto LocalWorkbench::work(Job job)
{
    return runIn(m_worker.pool, [this, job = std::move(job)] {
        const auto announce = qScopeGuard([this] { emit changed(); });
        return job(m_worker.open(m_path), operatorAct());
    });
}

Promised<void> LocalWorkbench::create(const QString &path, const Config &config)
{
    return runIn(*QThreadPool::globalInstance(), [path, config] { Workspace::create(path, config, operatorAct()); });
}

LocalWorkbench::LocalWorkbench(QString path, QObject *parent)
    : Workbench(parent)
    , m_path(std::move(path))
{
    m_enginePool.setMaxThreadCount(1);
}

LocalWorkbench::~LocalWorkbench()
{
    if (m_engine)
        m_engine->stop();
}

Promised<void> LocalWorkbench::run(RunUntil until)
{
    if (m_engine)
        m_engine->stop();
    m_engine = std::make_shared<Engine>(m_path);
    // Counted from now, so that no status in between says that nothing is running.
    countRun(+1, {});
    return runIn(m_enginePool, [this, engine = m_engine, until] {
        const Result<void> ended = engine->run(until == RunUntil::Idle, [this] { emit changed(); });
        countRun(-1, ended ? QString() : ended.error());
        valueOrThrow(ended);
    });
}

Promised<void> LocalWorkbench::stop()
{
    if (m_engine)
        m_engine->stop();
    // The last connection to close writes the log back into the file, which is better done here than in a destructor.
    return runIn(m_enginePool, [this] {
        for (Lane *lane : {&m_worker, &m_writer, &m_reader})
            runIn(lane->pool, [lane] { lane->workspace.reset(); }).waitForFinished();
    });
}

void LocalWorkbench::countRun(int change, const QString &failure)
{
    {
        const std::scoped_lock lock(m_runMutex);
        m_runs += change;
        m_failure = failure;
    }
    emit changed();
}

Promised<WorkspaceStatus> LocalWorkbench::status(const Scope &scope)
{
    return read([this, scope](Workspace &workspace) {
        WorkspaceStatus status = readStatus(workspace, scope, wallClock());
        status.operatorName = operatorName();
        status.onNetworkShare = workspace.isOnNetworkShare();
        {
            // Never held over the disk, since run() takes it in the caller's thread.
            const std::scoped_lock lock(m_runMutex);
            status.failure = m_failure;
            status.runState = m_runs > 0 ? RunState::Running : RunState::Stopped;
        }
        if (const auto process = status.runState == RunState::Stopped ? RunLock::holder(m_path) : std::nullopt) {
            status.runState = RunState::RunElsewhere;
            status.runningProcess = *process;
        }
        return status;
    });
}

Promised<Trends> LocalWorkbench::trends(const std::string &channel, Duration length)
{
    return read([=](Workspace &workspace) { return readTrends(workspace, channel, length, wallClock()); });
}

Promised<Page<KeyRow>> LocalWorkbench::keys(const KeyFilter &filter, const PageRequest &request)
{
    return read([=](Workspace &workspace) { return workspace.keys().page(filter, request); });
}

Promised<std::vector<std::int64_t>> LocalWorkbench::recheckTiers(const Scope &scope)
{
    return read([=](Workspace &workspace) { return workspace.keys().countByAttempts(scope); });
}

Promised<Page<CaseRow>> LocalWorkbench::cases(const CaseFilter &filter, const PageRequest &request)
{
    return read([=](Workspace &workspace) { return workspace.cases().page(filter, request); });
}

Promised<Page<QuarantineRow>> LocalWorkbench::quarantine(const QuarantineFilter &filter, const PageRequest &request)
{
    return read([=](Workspace &workspace) { return workspace.quarantine().page(filter, request); });
}

Promised<QuarantineRow> LocalWorkbench::quarantined(RecordNo record)
{
    return read([=](Workspace &workspace) {
        std::optional<QuarantineRow> row = workspace.quarantine().find(record);
        if (!row)
            throw Failure(tr("Record %1 is not in quarantine.").arg(record));
        return std::move(*row);
    });
}

Promised<Hits> LocalWorkbench::find(const QString &id)
{
    return read([=](Workspace &workspace) { return findById(workspace, id); });
}

Promised<Dossier> LocalWorkbench::dossier(const Key &key)
{
    return read([=](Workspace &workspace) { return readDossier(workspace, key); });
}

Promised<Dossier> LocalWorkbench::caseDossier(std::int64_t caseId)
{
    return read([=](Workspace &workspace) { return readCaseDossier(workspace, caseId); });
}

Promised<Page<DayRow>> LocalWorkbench::days(const Scope &scope, bool onlyOpen, const PageRequest &request)
{
    return read([=](Workspace &workspace) { return readDays(workspace, scope, onlyOpen, request, wallClock()); });
}

Promised<DayRow> LocalWorkbench::day(const DayKey &day)
{
    return read([=](Workspace &workspace) { return readDay(workspace, day, wallClock()); });
}

Promised<Page<ComparisonLine>> LocalWorkbench::comparisonLines(const LineFilter &filter, const PageRequest &request)
{
    return read([=](Workspace &workspace) { return workspace.comparisons().lines(filter, request); });
}

Promised<Preview> LocalWorkbench::preview(const ImportRequest &request, const Profile::Words<Profile> &drafts)
{
    return runIn(m_worker.pool, [=, this] {
        Config config = m_worker.open(m_path).configs().latest();
        for (const auto &[name, profile] : drafts)
            config.profiles[name] = profile;
        return previewFile(request, config);
    });
}

Promised<void> LocalWorkbench::forEachResult(std::function<void(const KeyRow &)> visit)
{
    return read([visit = std::move(visit)](Workspace &workspace) {
        workspace.keys().forEach([&visit](const KeyRow &row) {
            if (row.outcome.verdict != Verdict::Matched)
                visit(row);
        });
    });
}

Promised<Verification> LocalWorkbench::verify(ProgressReport progress)
{
    // On a connection of its own, so that it holds up no other question and trusts no cached block.
    return runIn(*QThreadPool::globalInstance(), [path = m_path, progress = std::move(progress)] {
        Workspace workspace(path);
        return workspace.read([&] { return verifyWorkspace(workspace, progress); });
    });
}

Promised<void> LocalWorkbench::resolve(const Resolution &resolution)
{
    return write([=](Workspace &workspace, const Act &act) { CaseDesk(workspace).resolve(resolution, act); });
}

Promised<void> LocalWorkbench::reopen(std::int64_t caseId, const QString &note)
{
    return write([=](Workspace &workspace, const Act &act) { CaseDesk(workspace).reopen(caseId, note, act); });
}

Promised<void> LocalWorkbench::recheckNow(const Key &key)
{
    return write([=](Workspace &workspace, const Act &act) { decisions::recheckNow(workspace, key, act); });
}

Promised<void> LocalWorkbench::setFeedPaused(const std::string &feed, bool paused)
{
    return write([=](Workspace &workspace, const Act &act) { decisions::setFeedPaused(workspace, feed, paused, act); });
}

Promised<void> LocalWorkbench::dismissAlert(std::int64_t alertId)
{
    return write([=](Workspace &workspace, const Act &act) { decisions::dismissAlert(workspace, alertId, act); });
}

Promised<std::vector<Result<Imported>>> LocalWorkbench::importFiles(const std::vector<ImportRequest> &requests,
                                                                    ProgressReport progress)
{
    return work([requests, progress = std::move(progress)](Workspace &workspace, const Act &act) {
        std::vector<Result<Imported>> results = fenhao::importFiles(workspace, requests, act, stepOf(progress, 0, 2));
        try {
            fileInbox(workspace, stepOf(progress, 1, 2));
        } catch (const Cancelled &) { // too late: the files are in, and only the wait for their rows ends
            return results;
        }
        for (Result<Imported> &result : results) {
            if (result)
                result->file = workspace.imports().read(result->file.id);
        }
        return results;
    });
}

Promised<Comparison> LocalWorkbench::compareDay(const DayKey &day, ProgressReport progress)
{
    return work([day, progress = std::move(progress)](Workspace &workspace, const Act &act) {
        fileInbox(workspace, progress);
        return fenhao::compareDay(workspace, day, act, progress);
    });
}

Promised<Retried> LocalWorkbench::retryQuarantined(const QuarantineFilter &filter, const std::string &profile)
{
    return work([=](Workspace &workspace, const Act &act) {
        const Retried retried = QuarantineDesk(workspace).retry(filter, profile, act);
        fileInbox(workspace);
        return retried;
    });
}

Promised<std::int64_t> LocalWorkbench::dismissQuarantined(const QuarantineFilter &filter, const QString &reason)
{
    return work(
        [=](Workspace &workspace, const Act &act) { return QuarantineDesk(workspace).dismiss(filter, reason, act); });
}

Promised<void> LocalWorkbench::declareQuietDay(const DayKey &day)
{
    return write([=](Workspace &workspace, const Act &act) { fenhao::declareQuietDay(workspace, day, act); });
}

Promised<void> LocalWorkbench::closeDay(const DayKey &day, std::int64_t comparisonId, const QString &note)
{
    return write(
        [=](Workspace &workspace, const Act &act) { fenhao::closeDay(workspace, day, comparisonId, note, act); });
}

Promised<void> LocalWorkbench::reopenDay(const DayKey &day, const QString &note)
{
    return write([=](Workspace &workspace, const Act &act) { fenhao::reopenDay(workspace, day, note, act); });
}

Promised<void> LocalWorkbench::saveProfiles(const Profile::Words<Profile> &profiles)
{
    return changeConfig([profiles](Config &config) {
        for (const auto &[name, profile] : profiles)
            config.profiles[name] = profile;
    });
}

Promised<void> LocalWorkbench::setConfig(const Config &config)
{
    return changeConfig([config](Config &stored) { stored = config; });
}

Promised<void> LocalWorkbench::changeConfig(std::function<void(Config &)> change)
{
    return runIn(m_writer.pool, [this, change = std::move(change)] {
        Workspace &workspace = m_writer.open(m_path);
        workspace.write([&] {
            Config config = workspace.configs().latest();
            change(config);
            workspace.configs().add(config, operatorAct());
        });
        // A running engine applies it by itself.
        if (!RunLock::holder(m_path)) {
            const RunLock lock(m_path);
            const Reconciler applying(workspace, wallClock());
        }
        emit changed();
    });
}

} // namespace fenhao
