#include "core/store/workspace.h"

#include "core/base/platform/files.h"
#include "core/base/scratchfolder.h"
#include "core/store/schema.h"

#include <QByteArray>
#include <QByteArrayList>
#include <QDeadlineTimer>
#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>
#include <QThread>

namespace fenhao {
namespace {

// An absolute path also keeps SQLite from taking a name such as `file:x` for a URI.
QString existingFile(const QString &path)
{
    const QFileInfo file(path);
    if (!file.isFile())
        throw Failure(Database::tr("%1: there is no such workspace").arg(path), ErrorCode::NotFound);
    return file.absoluteFilePath();
}

} // namespace

void Workspace::create(const QString &path, const Config &config, const AuditStamp &act)
{
    createBare(path, [&](Database &database) {
        AuditLog audit(database);
        ConfigTable(database, audit).add(config, act);
    });
}

void Workspace::createBare(const QString &path, const std::function<void(Database &)> &fill)
{
    const DraftFile draft(path);
    draft.create();
    const Result<void> made = attempt([&] {
        Database database(draft.path());
        // With incremental vacuum, archiving can give space back while the engine runs.
        database.runScript(
            "PRAGMA page_size = 16384; PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL; PRAGMA "
            "synchronous = FULL");
        Transaction transaction(database, Transaction::Mode::Write);
        createSchema(database);
        if (fill)
            fill(database);
        transaction.commit();
        // Closing would do this too, but could not report a failure.
        database.runScript("PRAGMA wal_checkpoint(TRUNCATE)");
    });
    if (!made)
        throw Failure(QString(made.error().text).replace(draft.path(), path), made.error().code);
    draft.publish();
}

Workspace::Workspace(const QString &path, Formats formats)
    : m_database(existingFile(path))
    , m_onNetworkShare(fenhao::isOnNetworkShare(path))
{
    if (formatOf(m_database) < kWorkspaceFormat && formats == Formats::Current)
        m_database.refuse(Database::tr("the workspace has yet to be migrated to format %1").arg(kWorkspaceFormat));
    m_database.watchFiles();
    // Some builds of SQLite zero every freed page, which would double the cost of merging the index.
    // With temporary storage on disk, each row that is replaced writes its statement's undo pages to a file.
    m_database.runScript("PRAGMA synchronous = FULL; PRAGMA secure_delete = OFF; PRAGMA trusted_schema = OFF;"
                         "PRAGMA temp_store = MEMORY");
    setBacklog(false);
}

void Workspace::setBacklog(bool backlog)
{
    if (std::exchange(m_backlog, backlog) == backlog)
        return;
    // One commit of a backlog exceeds the usual limits at which the write-ahead log is checkpointed and truncated, so
    // both are relaxed. The cache grows too, as a page that spills early and then changes again makes SQLite go over
    // the log a second time.
    m_database.runScript(backlog ? "PRAGMA cache_size = -98304; PRAGMA journal_size_limit = -1"
                                 : "PRAGMA cache_size = -65536; PRAGMA journal_size_limit = 134217728");
    m_database.setCheckpointPages(backlog ? 16'000 : 6000);
}

void Workspace::makeDisposable()
{
    m_database.runScript("PRAGMA synchronous = OFF");
}

void Workspace::transact(const std::function<void()> &job)
{
    const auto forgetPending = qScopeGuard([this] {
        m_totalsTable.pending() = {};
        m_unlisted.forget();
    });
    Transaction transaction(m_database, Transaction::Mode::Write);
    job();
    m_totalsTable.flush();
    m_unlisted.flush();
    transaction.commit();
}

void Workspace::writeInTurns(const std::function<bool()> &step)
{
    constexpr Duration kTurn(200);
    for (bool more = true; more;) {
        transact([&] {
            const QDeadlineTimer end(kTurn);
            while ((more = step()) && !end.hasExpired()) {
            }
        });
        // SQLite keeps no queue of writers. One that waits only tries again, so the lock has to stay free for longer.
        if (more)
            QThread::msleep(2 * Database::kLongestRetryMs);
    }
}

WorkspaceState Workspace::state()
{
    SqlStatement row = m_database.query("SELECT records, duplicates, quarantined, applied_config, spilled_through, "
                                        "saved_ms, bundle_day, is_backup FROM state");
    if (!row.next())
        m_database.refuse(Database::tr("the workspace is damaged: its state is missing"));
    WorkspaceState state;
    row.read(state.counts.records, state.counts.duplicates, state.counts.quarantined, state.appliedConfig,
             state.spilledThrough, state.savedAt, state.bundleDay, state.isBackup);
    return state;
}

void Workspace::setState(const WorkspaceState &state)
{
    m_database.run(
        "UPDATE state SET (records, duplicates, quarantined, applied_config, spilled_through, saved_ms, bundle_day) "
        "= (?, ?, ?, ?, ?, ?, ?)",
        state.counts.records, state.counts.duplicates, state.counts.quarantined, state.appliedConfig,
        state.spilledThrough, state.savedAt, state.bundleDay);
}

const CasePolicy &Workspace::policy()
{
    if (const std::int64_t version = configs().latestVersion(); version != m_policyVersion) {
        m_policy = configs().read(version).cases;
        m_policyVersion = version;
    }
    return m_policy;
}

} // namespace fenhao
