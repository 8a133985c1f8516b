#pragma once

#include "core/base/job.h"
#include "core/store/funds/handtietable.h"
#include "core/store/funds/statementtable.h"
#include "core/store/funds/vouchertable.h"
#include "core/store/records/inbox.h"
#include "core/store/records/recordlog.h"
#include "core/store/sqlite/database.h"
#include "core/store/tables/activitytable.h"
#include "core/store/tables/alerttable.h"
#include "core/store/tables/amendingtable.h"
#include "core/store/tables/attachmenttable.h"
#include "core/store/tables/casetable.h"
#include "core/store/tables/chargebacktable.h"
#include "core/store/tables/checkqueue.h"
#include "core/store/tables/choretable.h"
#include "core/store/tables/commandtable.h"
#include "core/store/tables/comparisontable.h"
#include "core/store/tables/configtable.h"
#include "core/store/tables/decisionqueue.h"
#include "core/store/tables/decisiontable.h"
#include "core/store/tables/feedtable.h"
#include "core/store/tables/keytable.h"
#include "core/store/tables/operatortable.h"
#include "core/store/tables/proposaltable.h"
#include "core/store/tables/quarantinetable.h"
#include "core/store/tables/rechecklog.h"
#include "core/store/tables/retirementtable.h"
#include "core/store/tables/sessiontable.h"
#include "core/store/tables/totalstable.h"
#include "core/store/tables/unlistedtable.h"
#include "core/store/tables/watermarktable.h"
#include "core/store/tables/withdrawaltable.h"
#include "core/store/unlistedrows.h"

namespace fenhao {

struct WorkspaceState
{
    RecordCounts counts;
    /// The configuration that the stored verdicts follow.
    std::int64_t appliedConfig = 1;
    /// Pool entries whose last record is no later than this one have left memory.
    RecordNo spilledThrough = 0;
    std::optional<Instant> savedAt;
    /// Set if the workspace is an unpacked evidence bundle, which has only this day and must not be changed.
    std::optional<Day> bundleDay;
    /// Whether the workspace is a scratch copy of a backup, which must not be changed.
    bool isBackup = false;
};

/// One connection to a workspace, for one thread at a time. Everything here throws Failure.
class Workspace
{
public:
    /// Refuses to overwrite anything, and leaves no file behind if it fails.
    static void create(const QString &path, const Config &config, const AuditStamp &act);

    /// Creates a workspace with empty tables and no configuration. `fill` runs in the transaction that creates them.
    static void createBare(const QString &path, const std::function<void(Database &)> &fill = {});

    /// Only a migration opens an older format.
    enum class Formats : std::uint8_t { Current, AlsoOlder };
    explicit Workspace(const QString &path, Formats formats = Formats::Current);

    const QString &path() const { return m_database.path(); }
    /// SQLite's write-ahead log is only safe on a local disk.
    bool isOnNetworkShare() const { return m_onNetworkShare; }

    /// Sizes the page cache and the write-ahead log for a backlog's large commits, or for the usual small ones.
    void setBacklog(bool backlog);
    /// Commits no longer wait for the disk. Only for a workspace that is thrown away afterwards.
    void makeDisposable();

    /// Runs `job` on one snapshot.
    template <typename Job>
    auto read(Job &&job)
    {
        const Transaction transaction(m_database, Transaction::Mode::Read);
        return job();
    }

    /// All that `job` changes is on disk when this returns, or none of it is.
    template <typename Job>
    auto write(Job &&job)
    {
        if constexpr (std::is_void_v<decltype(job())>) {
            transact(job);
        } else {
            std::optional<decltype(job())> result;
            transact([&] { result.emplace(job()); });
            return std::move(*result);
        }
    }

    /// Calls `step` until it returns false, in transactions of a moment each, so that the feeds' commits get their turn
    /// in between. Each step has to leave the workspace consistent.
    void writeInTurns(const std::function<bool()> &step);

    WorkspaceState state();
    void setState(const WorkspaceState &state);

    /// The case policy of the latest configuration. It is cached, so it is cheap enough to ask for at each case.
    const CasePolicy &policy();

    Database &database() { return m_database; }
    RecordLog &recordLog() { return m_recordLog; }
    ArchiveTable &archives() { return m_recordLog.archives(); }
    TotalsTable &totalsTable() { return m_totalsTable; }
    AuditLog &audit() { return m_audit; }
    ConfigTable configs() { return {m_database, m_audit}; }
    KeyTable keys() { return {m_database, m_totalsTable, m_unlisted, m_unlistedRows}; }
    UnlistedTable &unlisted() { return m_unlisted; }
    CaseTable cases() { return CaseTable(m_database); }
    DecisionTable decisions() { return DecisionTable(m_database); }
    DecisionQueue decisionQueue() { return DecisionQueue(m_database); }
    AttachmentTable attachments() { return AttachmentTable(m_database); }
    CheckQueue checks() { return CheckQueue(m_database); }
    OperatorTable operators() { return OperatorTable(m_database); }
    SessionTable sessions() { return SessionTable(m_database); }
    CommandTable commands() { return CommandTable(m_database); }
    ChoreTable chores() { return ChoreTable(m_database); }
    QuarantineTable quarantine() { return QuarantineTable(m_database); }
    Inbox inbox() { return Inbox(m_database); }
    ImportTable imports() { return ImportTable(m_database); }
    WithdrawalTable withdrawals() { return WithdrawalTable(m_database); }
    AmendingTable amending() { return AmendingTable(m_database); }
    RetirementTable retirements() { return RetirementTable(m_database); }
    ProposalTable proposals() { return ProposalTable(m_database); }
    ChargebackTable chargebacks() { return ChargebackTable(m_database); }
    ComparisonTable comparisons() { return ComparisonTable(m_database); }
    StatementTable statements() { return StatementTable(m_database); }
    HandTieTable handTies() { return HandTieTable(m_database); }
    VoucherTable vouchers() { return VoucherTable(m_database); }
    RecheckLog rechecks() { return RecheckLog(m_database); }
    FeedTable feeds() { return FeedTable(m_database); }
    WatermarkTable watermarks() { return WatermarkTable(m_database); }
    AlertTable alerts() { return AlertTable(m_database); }
    ActivityTable activity() { return ActivityTable(m_database); }

private:
    void transact(const std::function<void()> &job);

    Database m_database;
    bool m_onNetworkShare;
    std::optional<bool> m_backlog;
    RecordLog m_recordLog{m_database};
    TotalsTable m_totalsTable{m_database};
    UnlistedTable m_unlisted{m_database};
    UnlistedRows m_unlistedRows{*this};
    AuditLog m_audit{m_database};
    CasePolicy m_policy;
    std::int64_t m_policyVersion = 0;
};

} // namespace fenhao
