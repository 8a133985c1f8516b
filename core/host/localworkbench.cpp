#include "core/host/localworkbench.h"

#include "core/base/clock.h"
#include "core/base/promise.h"
#include "core/cases/keychecks.h"
#include "core/cases/quarantinedesk.h"
#include "core/closing/approvaldesk.h"
#include "core/closing/daycomparison.h"
#include "core/closing/days.h"
#include "core/engine/decisions.h"
#include "core/engine/engine.h"
#include "core/engine/filing.h"
#include "core/engine/migration.h"
#include "core/engine/reconciler.h"
#include "core/evidence/backup.h"
#include "core/evidence/bundlefile.h"
#include "core/evidence/bundlereader.h"
#include "core/host/dispatch.h"
#include "core/imports/preview.h"
#include "core/queries/status.h"
#include "core/queries/trends.h"
#include "core/store/schema.h"
#include "core/store/sqlite/runlock.h"

#include <QFileInfo>

namespace fenhao {
namespace {

DayRow shown(DayRow row, bool withArchivePath)
{
    if (!withArchivePath)
        row.archivePath.clear();
    return row;
}

/// Judging keys again reads every record. Without an archive it would fail, and the engine with it.
void requireArchivesFor(const Config &wanted, Workspace &workspace)
{
    const Config applied = workspace.configs().read(workspace.state().appliedConfig);
    const bool judgesAgain = std::ranges::any_of(workspace.watermarks().all(), [&](const Watermark &own) {
        return judgesOtherwise(applied.channel(own.channel), wanted.channel(own.channel));
    });
    for (const ArchiveRow &row : judgesAgain ? workspace.archives().all() : std::vector<ArchiveRow>()) {
        if (!QFileInfo::exists(workspace.archives().locate(row)))
            throw Failure(
                LocalWorkbench::tr("These rules judge every key again, which needs the archive %1. It is not there.")
                    .arg(row.path));
    }
}

} // namespace

LocalWorkbench::Location::Location(QString path)
    : m_path(std::move(path))
{}

LocalWorkbench::Location::~Location() = default;

QString LocalWorkbench::Location::workspacePath()
{
    const std::scoped_lock lock(m_mutex);
    if (!m_migrated && !m_backup && isBackupFile(m_path))
        m_backup = std::make_unique<OpenBackup>(m_path, operatorAct());
    if (m_backup)
        return m_backup->workspacePath();
    if (!bundle::isAt(m_path)) {
        if (!m_migrated)
            migrateWorkspace(m_path, operatorAct());
        m_migrated = true;
        return m_path;
    }
    if (!m_bundle)
        m_bundle = std::make_unique<OpenBundle>(m_path);
    return m_bundle->workspacePath();
}

void LocalWorkbench::Location::release()
{
    const std::scoped_lock lock(m_mutex);
    m_bundle.reset();
    m_backup.reset();
}

LocalWorkbench::Lane::Lane()
{
    pool.setMaxThreadCount(1);
}

LocalWorkbench::Lane::~Lane() = default;

Workspace &LocalWorkbench::Lane::open(Location &location)
{
    if (!workspace)
        workspace = std::make_unique<Workspace>(location.workspacePath());
    return *workspace;
}

Promised<void> LocalWorkbench::create(const QString &path, const Config &config)
{
    return runIn(*QThreadPool::globalInstance(), [path, config] { Workspace::create(path, config, operatorAct()); });
}

LocalWorkbench::LocalWorkbench(QString path, QObject *parent)
    : Workbench(parent)
    , m_path(std::move(path))
    , m_location(std::make_shared<Location>(m_path))
    , m_credentials{operatorName()}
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
    m_engine = std::make_shared<Engine>(m_path, m_consent);
    // Counted from now, so that no status in between says that nothing is running.
    countRun(+1, {});
    return runIn(m_enginePool, [this, engine = m_engine, until] {
        {
            const std::scoped_lock lock(m_mutex);
            m_runningEngine = engine;
        }
        Result<void> ended;
        if (bundle::isAt(m_path))
            ended = tl::unexpected(tr("%1 is an evidence bundle, which can only be looked at").arg(m_path));
        else if (isBackupFile(m_path))
            ended = tl::unexpected(tr("%1 is a backup, which can only be looked at. Restore it first").arg(m_path));
        else
            ended = engine->run(until == RunUntil::Idle, [this] { emit changed(); });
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
        for (Lane *lane : {&m_publisher, &m_prober, &m_worker, &m_writer, &m_scanner, &m_reader})
            runIn(lane->pool, [lane] { lane->workspace.reset(); }).waitForFinished();
        m_location->release();
    });
}

void LocalWorkbench::countRun(int change, const QString &failure)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_runs += change;
        m_failure = failure;
    }
    emit changed();
}

Promised<WorkspaceStatus> LocalWorkbench::status(const Scope &scope)
{
    return runIn(m_reader.pool, [this, scope] {
        Workspace &workspace = m_reader.open(*m_location);
        WorkspaceStatus status = workspace.read([&] { return readStatus(workspace, scope, wallClock()); });
        const Roster roster(workspace);
        status.person = roster.identify(credentials());
        status.operators = roster.operators();
        status.onNetworkShare = workspace.isOnNetworkShare();
        {
            const std::scoped_lock lock(m_mutex);
            status.failure = m_failure;
            const std::shared_ptr<Engine> engine = m_runningEngine.lock();
            status.lockedOut = m_runs > 0 && engine && engine->isLockedOut();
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

Promised<Page<DayRow>> LocalWorkbench::days(const Scope &scope, DayList which, const PageRequest &request)
{
    return read([=, this](Workspace &workspace) {
        return readDays(workspace, scope, which, request, wallClock())
            .map([withPath = may(workspace, Right::SeeBooks)](const DayRow &row) { return shown(row, withPath); });
    });
}

Promised<DayRow> LocalWorkbench::day(const DayKey &day)
{
    return read([=, this](Workspace &workspace) {
        return shown(readDay(workspace, day, wallClock()), may(workspace, Right::SeeBooks));
    });
}

Promised<Page<ComparisonLine>> LocalWorkbench::comparisonLines(const LineFilter &filter, const PageRequest &request)
{
    return read([=](Workspace &workspace) { return workspace.comparisons().lines(filter, request); });
}

Promised<Preview> LocalWorkbench::preview(const ImportRequest &request, const Mapping::Words<Mapping> &drafts)
{
    return runIn(m_worker.pool, [=, this] {
        authorize(m_worker.open(*m_location), Right::Reconcile);
        Config config = m_worker.open(*m_location).configs().latest();
        for (const auto &[name, mapping] : drafts)
            config.mappings[name] = mapping;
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

Promised<Verification> LocalWorkbench::verify(ProgressReport progress, const std::vector<Seal> &seals)
{
    // On a connection of its own, so that it holds up no other question and trusts no cached block.
    return runIn(m_scanner.pool, [this, seals, progress = std::move(progress)] {
        if (bundle::isAt(m_path))
            return verifyBundle(m_path, progress, seals);
        Workspace workspace(m_location->workspacePath());
        authorize(workspace, Right::SeeBooks);
        const Result<void> finished = attempt([&] { checkAllPayments(workspace, wallClock()); });
        Verification verification = workspace.read([&] { return verifyWorkspace(workspace, progress, seals); });
        // What stops the checks is most often a fault that has its own, better message.
        if (verification.faultCount == 0)
            valueOrThrow(finished);
        return verification;
    });
}

Promised<Rehearsal> LocalWorkbench::rehearse(const Config &draft, Day day, ProgressReport progress)
{
    return readIn(m_worker, [draft, day, progress = std::move(progress)](Workspace &workspace) {
        return fenhao::rehearse(workspace, draft, day, progress);
    });
}

Promised<void> LocalWorkbench::recheckNow(const Key &key)
{
    return write(Right::Serve,
                 [=](Workspace &workspace, const AuditStamp &act) { decisions::recheckNow(workspace, key, act); });
}

Promised<void> LocalWorkbench::setFeedPaused(const std::string &feed, bool paused)
{
    return write(Right::Reconcile, [=](Workspace &workspace, const AuditStamp &act) {
        decisions::setFeedPaused(workspace, feed, paused, act);
    });
}

Promised<void> LocalWorkbench::dismissAlert(std::int64_t alertId)
{
    return write(Right::Reconcile, [=](Workspace &workspace, const AuditStamp &act) {
        decisions::dismissAlert(workspace, alertId, act);
    });
}

Promised<std::vector<Result<Imported>>> LocalWorkbench::importFiles(const std::vector<ImportRequest> &requests,
                                                                    ProgressReport progress)
{
    return work([requests, progress = std::move(progress)](Workspace &workspace, const AuditStamp &act) {
        std::vector<Result<Imported>> results = fenhao::importFiles(workspace, requests, act, stepOf(progress, 0, 3));
        try {
            fileInbox(workspace, stepOf(progress, 1, 3));
            finishTrailingWork(workspace, stepOf(progress, 2, 3));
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
    return work([day, progress = std::move(progress)](Workspace &workspace, const AuditStamp &act) {
        fileInbox(workspace, progress);
        Comparison comparison = fenhao::compareDay(workspace, day, act, progress);
        finishTrailingWork(workspace);
        return comparison;
    });
}

Promised<Retried> LocalWorkbench::retryQuarantined(const QuarantineFilter &filter, const std::string &mapping)
{
    return work([=](Workspace &workspace, const AuditStamp &act) {
        const Retried retried = QuarantineDesk(workspace).retry(filter, mapping, act);
        fileInbox(workspace);
        return retried;
    });
}

Promised<Dismissed> LocalWorkbench::dismissQuarantined(const QuarantineFilter &filter, const QString &reason)
{
    return work([=](Workspace &workspace, const AuditStamp &act) {
        return QuarantineDesk(workspace).dismiss(filter, reason, act);
    });
}

Promised<std::optional<std::int64_t>> LocalWorkbench::declareQuietDay(const DayKey &day)
{
    return write(Right::Reconcile, [=](Workspace &workspace, const AuditStamp &act) {
        return fenhao::declareQuietDay(workspace, day, act);
    });
}

Promised<std::optional<Seal>> LocalWorkbench::closeDay(const DayKey &day, std::int64_t comparisonId,
                                                       const QString &note)
{
    return work([=](Workspace &workspace, const AuditStamp &act) {
        finishTrailingWork(workspace); // the close counts the day's open cases
        return workspace.write([&] { return askToClose(workspace, day, comparisonId, note, act); });
    });
}

Promised<Proposal> LocalWorkbench::approveProposal(std::int64_t id, ProgressReport progress)
{
    return work(
        [id, progress = std::move(progress)](Workspace &workspace, const AuditStamp &act) {
            finishTrailingWork(workspace); // a close counts the day's open cases
            Proposal proposal = workspace.write([&] { return ApprovalDesk(workspace).approve(id, act); });
            try {
                fileInbox(workspace, progress);
                finishTrailingWork(workspace);
            } catch (const Cancelled &) { // it is approved, and only the wait for a file's rows ends
                return proposal;
            }
            return proposal;
        },
        Right::Approve);
}

Promised<void> LocalWorkbench::rejectProposal(std::int64_t id, const QString &note)
{
    return write(Right::Approve,
                 [=](Workspace &workspace, const AuditStamp &act) { ApprovalDesk(workspace).reject(id, note, act); });
}

Promised<void> LocalWorkbench::reopenDay(const DayKey &day, const QString &note)
{
    return work([=](Workspace &workspace, const AuditStamp &act) {
        workspace.write([&] { fenhao::reopenDay(workspace, day, note, act); });
        if (workspace.withdrawals().areOldVerdictsDue())
            fileInbox(workspace);
    });
}

Promised<void> LocalWorkbench::saveMappings(const Mapping::Words<Mapping> &mappings)
{
    return changeConfig(Right::Reconcile, [mappings](Config &config) {
        for (const auto &[name, mapping] : mappings)
            config.mappings[name] = mapping;
    });
}

Promised<void> LocalWorkbench::setConfig(const Config &config)
{
    return changeConfig(Right::Administer, [config](Config &stored) { stored = config; });
}

Promised<void> LocalWorkbench::changeConfig(Right right, std::function<void(Config &)> change)
{
    return runIn(m_writer.pool, [this, right, change = std::move(change)] {
        Workspace &workspace = m_writer.open(*m_location);
        workspace.write([&] {
            Config config = workspace.configs().latest();
            change(config);
            requireArchivesFor(config, workspace);
            if (config.cases.rules != workspace.policy().rules) // a rule is for cases that open after it
                workspace.cases().skipUnruled();
            workspace.configs().add(config, authorize(workspace, right));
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
