#pragma once

#include "core/access/roster.h"
#include "core/api/workbench.h"
#include "core/evidence/bundlewriter.h"
#include "core/host/listexport.h"
#include "core/store/workspace.h"

#include <QThreadPool>

#include <mutex>

namespace fenhao {

class Engine;
class OpenBackup;
class OpenBundle;

/// A workspace, a backup or an evidence bundle on this machine. Making one touches no disk: a file that will not open
/// fails each call instead. Destroying it stops the engine and waits; a caller that must not wait calls stop() first.
class LocalWorkbench final : public Workbench
{
    Q_OBJECT

public:
    static Promised<void> create(const QString &path, const Config &config);
    static Promised<Verification> restore(const QString &backupPath, const QString &path, ProgressReport progress);

    explicit LocalWorkbench(QString path, QObject *parent = nullptr);
    ~LocalWorkbench() override;
    Q_DISABLE_COPY_MOVE(LocalWorkbench)

    /// From the next run() on, the engine stops at a configuration that this does not allow. It is called in another
    /// thread.
    void setConsent(std::function<bool(const Config &)> consent) { m_consent = std::move(consent); }

    QString location() const override { return m_path; }
    Promised<void> run(RunUntil until) override;
    Promised<void> stop() override;
    Promised<void> signIn(const QString &name, const QString &passphrase) override;
    Promised<void> setOperator(const Operator &person, const QString &passphrase) override;
    Promised<void> removeOperator(const QString &name) override;
    Promised<void> confirmOperator(const QString &name) override;
    Promised<WorkspaceStatus> status(const Scope &scope) override;
    Promised<Trends> trends(const std::string &channel, Duration length) override;
    Promised<Page<KeyRow>> keys(const KeyFilter &filter, const PageRequest &request) override;
    Promised<std::vector<std::int64_t>> recheckTiers(const Scope &scope) override;
    Promised<Page<CaseRow>> cases(const CaseFilter &filter, const PageRequest &request) override;
    Promised<Page<QuarantineRow>> quarantine(const QuarantineFilter &filter, const PageRequest &request) override;
    Promised<QuarantineRow> quarantined(RecordNo record) override;
    Promised<CaseSelection> selectCases(const CaseFilter &filter) override;
    Promised<std::vector<Incident>> incidents() override;
    Promised<std::vector<Counterpart>> counterparts(std::int64_t caseId) override;
    Promised<void> saveAttachment(std::int64_t id, const QString &path) override;
    Promised<Hits> find(const Search &search) override;
    Promised<Dossier> dossier(const Key &key) override;
    Promised<Dossier> caseDossier(std::int64_t caseId) override;
    Promised<Page<DayRow>> days(const Scope &scope, DayList which, const PageRequest &request) override;
    Promised<DayRow> day(const DayKey &day) override;
    Promised<Page<ComparisonLine>> comparisonLines(const LineFilter &filter, const PageRequest &request) override;
    Promised<Preview> preview(const ImportRequest &request, const Mapping::Words<Mapping> &drafts) override;
    Promised<ChannelDelays> delays() override;
    Promised<Page<AuditEntry>> auditEntries(const AuditFilter &filter, const PageRequest &request) override;
    Promised<AuditEntry> auditEntry(std::int64_t id) override;
    Promised<Verification> verifyChain(const std::vector<Seal> &seals) override;
    Promised<Printout> previewReport(const ReportRequest &request, ProgressReport progress) override;
    Promised<Exported> exportReport(const ReportRequest &request, const QString &path,
                                    ProgressReport progress) override;
    std::shared_ptr<ListExport> exportList(const ListRequest &request, ProgressReport progress) override;
    Promised<Exported> exportBundle(const BundleRequest &request, ProgressReport progress) override;
    Promised<Archived> archiveDay(const BundleRequest &request, ProgressReport progress) override;
    Promised<void> relocateArchive(Day day, const QString &path) override;
    Promised<void> backUp(const QString &path, ProgressReport progress) override;
    Promised<FeedTrial> tryFeed(const FeedConfig &feed, const Config &draft) override;
    Promised<SourceTrial> trySource(const Connection &source, const Question &question, const Config &draft) override;
    Promised<void> tryConnection(const Connection &connection) override;
    Promised<void> keepSecret(const QString &name, const QString &secret) override;
    Promised<void> forEachResult(std::function<void(const KeyRow &)> visit) override;
    Promised<Verification> verify(ProgressReport progress, const std::vector<Seal> &seals) override;
    Promised<std::vector<Result<Imported>>> importFiles(const std::vector<ImportRequest> &requests,
                                                        ProgressReport progress) override;
    Promised<Comparison> compareDay(const DayKey &day, ProgressReport progress) override;
    Promised<Withdrawn> withdraw(const WithdrawalSource &source, const QString &note, ProgressReport progress) override;
    Promised<Withdrawn> approveWithdrawal(std::int64_t id, ProgressReport progress) override;
    Promised<void> rejectWithdrawal(std::int64_t id, const QString &note) override;
    Promised<Proposal> approveProposal(std::int64_t id, ProgressReport progress) override;
    Promised<void> rejectProposal(std::int64_t id, const QString &note) override;
    Promised<std::vector<ImportRow>> findImports(const QString &name) override;
    Promised<Effect> tryWithdrawal(const WithdrawalSource &source, ProgressReport progress) override;
    Promised<ImportTrial> tryImport(const std::vector<ImportRequest> &requests, const Mapping::Words<Mapping> &drafts,
                                    ProgressReport progress) override;
    Promised<Rehearsal> rehearse(const Config &draft, Day day, ProgressReport progress) override;
    Promised<Retried> retryQuarantined(const QuarantineFilter &filter, const std::string &mapping) override;
    Promised<Dismissed> dismissQuarantined(const QuarantineFilter &filter, const QString &reason) override;
    Promised<Decision> resolve(const Resolution &resolution) override;
    Promised<void> approve(std::int64_t decisionId) override;
    Promised<void> reject(std::int64_t decisionId, const QString &note) override;
    Promised<std::int64_t> reverse(std::int64_t decisionId, const QString &note) override;
    Promised<std::int64_t> reopen(const CaseStamp &stamp, const QString &note) override;
    Promised<std::int64_t> openTicket(const Key &key, const QString &question) override;
    Promised<void> comment(std::int64_t caseId, const QString &text) override;
    Promised<void> assign(const Assignment &assignment) override;
    Promised<void> attach(std::int64_t caseId, const QString &path) override;
    Promised<void> recheckNow(const Key &key) override;
    Promised<void> setFeedPaused(const std::string &feed, bool paused) override;
    Promised<void> dismissAlert(std::int64_t alertId) override;
    Promised<std::optional<std::int64_t>> declareQuietDay(const DayKey &day) override;
    Promised<std::optional<Seal>> closeDay(const DayKey &day, std::int64_t comparisonId, const QString &note) override;
    Promised<void> reopenDay(const DayKey &day, const QString &note) override;
    Promised<void> saveMappings(const Mapping::Words<Mapping> &mappings) override;
    Promised<void> setConfig(const Config &config) override;

private:
    class OwnListExport;

    /// Finds the file that is opened: the workspace itself, a backup's copy, or what a bundle is unpacked into. That is
    /// done on first use, as is the migration of an older workspace.
    class Location
    {
    public:
        explicit Location(QString path);
        ~Location();
        Q_DISABLE_COPY_MOVE(Location)

        QString workspacePath();
        void release();

    private:
        const QString m_path;
        std::mutex m_mutex;

        std::unique_ptr<OpenBundle> m_bundle;
        std::unique_ptr<OpenBackup> m_backup;
        bool m_migrated = false;
    };

    /// One thread at a time, with a connection that is opened on first use.
    struct Lane
    {
        Lane();
        ~Lane();
        Q_DISABLE_COPY_MOVE(Lane)
        Workspace &open(Location &location);

        std::unique_ptr<Workspace> workspace;
        QThreadPool pool;
    };

    Credentials credentials();
    void setSession(const QString &name, const std::string &digest);

    /// Throws Failure unless whoever is signed in has the right.
    AuditStamp authorize(Workspace &workspace, Right right);
    bool may(Workspace &workspace, Right right);

    template <typename Query>
    auto readIn(Lane &lane, Query query);
    template <typename Query>
    auto read(Query query);
    template <typename Change>
    auto write(Right right, Change change);
    template <typename Job>
    auto work(Job job, Right right = Right::Reconcile);
    template <typename Job>
    auto publish(Right right, Job job);
    template <typename Job>
    auto reachOut(Job job);
    Promised<void> changeConfig(Right right, std::function<void(Config &)> change);
    void countRun(int change, const QString &failure);

    const QString m_path;
    std::shared_ptr<Location> m_location;
    std::shared_ptr<Engine> m_engine;
    std::function<bool(const Config &)> m_consent;
    /// For the next four. It is never held over the disk.
    std::mutex m_mutex;
    Credentials m_credentials;
    int m_runs = 0;
    QString m_failure;
    std::weak_ptr<Engine> m_runningEngine;

    Lane m_reader;
    /// For questions that read a great deal, which must hold up no list.
    Lane m_scanner;
    Lane m_writer;
    /// For imports and comparisons, which must hold up no decision.
    Lane m_worker;
    /// For trying connections, which can take seconds.
    Lane m_prober;
    /// For reports, bundles and backups.
    Lane m_publisher;
    QThreadPool m_enginePool;
};

} // namespace fenhao
