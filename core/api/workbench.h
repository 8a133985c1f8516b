#pragma once

#include "core/api/values/counterpart.h"
#include "core/api/values/dayrow.h"
#include "core/api/values/dossier.h"
#include "core/api/values/importing.h"
#include "core/api/values/incident.h"
#include "core/api/values/preview.h"
#include "core/api/values/printout.h"
#include "core/api/values/reasons.h"
#include "core/api/values/rehearsal.h"
#include "core/api/values/reportrequest.h"
#include "core/api/values/search.h"
#include "core/api/values/status.h"
#include "core/api/values/trials.h"
#include "core/api/values/ttladvice.h"
#include "core/api/values/verification.h"
#include "core/base/progress.h"

#include <QFuture>
#include <QObject>

#include <memory>

namespace fenhao {

enum class RunUntil : std::uint8_t { Stopped, Idle };

/// All that the window and the command line know of a workspace. It takes and returns plain values, and no call
/// waits, so another implementation can stand for an engine on another machine. Each answer is one snapshot.
/// Where the workspace lists operators, all but running it and its status need a sign-in with the right role.
class Workbench : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Where the workspace is, for showing to people.
    virtual QString location() const = 0;

    /// Follows the feeds. It is answered when that ends, or at once if another process is doing it.
    virtual Promised<void> run(RunUntil until) = 0;
    /// Ends run() once all that was read is committed.
    virtual Promised<void> stop() = 0;

    virtual Promised<void> signIn(const QString &name, const QString &passphrase) = 0;
    /// An empty passphrase keeps the present one. Whoever adds the first operator is signed in as that one.
    virtual Promised<void> setOperator(const Operator &person, const QString &passphrase) = 0;
    virtual Promised<void> removeOperator(const QString &name) = 0;
    virtual Promised<void> confirmOperator(const QString &name) = 0;

    virtual Promised<WorkspaceStatus> status(const Scope &scope) = 0;
    virtual Promised<Trends> trends(const std::string &channel, Duration length) = 0;
    virtual Promised<Page<KeyRow>> keys(const KeyFilter &filter, const PageRequest &request) = 0;
    /// How many keys in recheck have used each number of attempts.
    virtual Promised<std::vector<std::int64_t>> recheckTiers(const Scope &scope) = 0;
    virtual Promised<Page<CaseRow>> cases(const CaseFilter &filter, const PageRequest &request) = 0;
    virtual Promised<Page<QuarantineRow>> quarantine(const QuarantineFilter &filter, const PageRequest &request) = 0;
    virtual Promised<QuarantineRow> quarantined(RecordNo record) = 0;
    virtual Promised<CaseSelection> selectCases(const CaseFilter &filter) = 0;
    virtual Promised<std::vector<Incident>> incidents() = 0;
    virtual Promised<std::vector<Counterpart>> counterparts(std::int64_t caseId) = 0;
    virtual Promised<void> saveAttachment(std::int64_t id, const QString &path) = 0;

    virtual Promised<Hits> find(const Search &search) = 0;
    virtual Promised<Dossier> dossier(const Key &key) = 0;
    virtual Promised<Dossier> caseDossier(std::int64_t caseId) = 0;
    /// Days by date, each with its files, comparisons and close.
    virtual Promised<Page<DayRow>> days(const Scope &scope, DayList which, const PageRequest &request) = 0;
    virtual Promised<DayRow> day(const DayKey &day) = 0;
    virtual Promised<Page<ComparisonLine>> comparisonLines(const LineFilter &filter, const PageRequest &request) = 0;
    /// `drafts` are mappings that count as if they were saved.
    virtual Promised<Preview> preview(const ImportRequest &request, const Mapping::Words<Mapping> &drafts) = 0;
    virtual Promised<ChannelDelays> delays() = 0;
    virtual Promised<Page<AuditEntry>> auditEntries(const AuditFilter &filter, const PageRequest &request) = 0;
    virtual Promised<AuditEntry> auditEntry(std::int64_t id) = 0;
    /// The audit chain and the seals, without the records.
    virtual Promised<Verification> verifyChain(const std::vector<Seal> &seals) = 0;

    /// Each of these is long, is one snapshot, and leaves no file if it fails. What is written is an audit entry.
    virtual Promised<Printout> previewReport(const ReportRequest &request, ProgressReport progress) = 0;
    virtual Promised<Exported> exportReport(const ReportRequest &request, const QString &path,
                                            ProgressReport progress) = 0;
    virtual std::shared_ptr<ListExport> exportList(const ListRequest &request, ProgressReport progress) = 0;
    virtual Promised<Exported> exportBundle(const BundleRequest &request, ProgressReport progress) = 0;
    virtual Promised<Archived> archiveDay(const BundleRequest &request, ProgressReport progress) = 0;
    virtual Promised<void> relocateArchive(Day day, const QString &path) = 0;
    virtual Promised<void> backUp(const QString &path, ProgressReport progress) = 0;

    /// These reach the other system from where the engine runs, and store nothing in the workspace.
    virtual Promised<FeedTrial> tryFeed(const FeedConfig &feed, const Config &draft) = 0;
    virtual Promised<SourceTrial> trySource(const Connection &source, const Question &question,
                                            const Config &draft) = 0;
    /// The pool's Redis, or an alert's webhook, which gets a test message.
    virtual Promised<void> tryConnection(const Connection &connection) = 0;
    /// In the system keychain.
    virtual Promised<void> keepSecret(const QString &name, const QString &secret) = 0;

    /// These two are long, and call back from another thread. `visit` gets each key that is not `matched`.
    virtual Promised<void> forEachResult(std::function<void(const KeyRow &)> visit) = 0;
    virtual Promised<Verification> verify(ProgressReport progress, const std::vector<Seal> &seals) = 0;
    /// These are long too, and are answered when their effects are in the totals.
    virtual Promised<std::vector<Result<Imported>>> importFiles(const std::vector<ImportRequest> &requests,
                                                                ProgressReport progress) = 0;
    virtual Promised<Comparison> compareDay(const DayKey &day, ProgressReport progress) = 0;
    /// A withdrawal that needs a second person comes back only proposed. The days that had been compared with a
    /// withdrawn file are compared again, where they still can be.
    virtual Promised<Withdrawn> withdraw(const WithdrawalSource &source, const QString &note,
                                         ProgressReport progress) = 0;
    virtual Promised<Withdrawn> approveWithdrawal(std::int64_t id, ProgressReport progress) = 0;
    virtual Promised<void> rejectWithdrawal(std::int64_t id, const QString &note) = 0;
    virtual Promised<Proposal> approveProposal(std::int64_t id, ProgressReport progress) = 0;
    virtual Promised<void> rejectProposal(std::int64_t id, const QString &note) = 0;
    /// These three change nothing. `name` is a file, its SHA-256, or an import's number as `#12`.
    virtual Promised<std::vector<ImportRow>> findImports(const QString &name) = 0;
    virtual Promised<Effect> tryWithdrawal(const WithdrawalSource &source, ProgressReport progress) = 0;
    virtual Promised<ImportTrial> tryImport(const std::vector<ImportRequest> &requests,
                                            const Mapping::Words<Mapping> &drafts, ProgressReport progress) = 0;
    virtual Promised<Rehearsal> rehearse(const Config &draft, Day day, ProgressReport progress) = 0;
    virtual Promised<Retried> retryQuarantined(const QuarantineFilter &filter, const std::string &mapping) = 0;
    virtual Promised<Dismissed> dismissQuarantined(const QuarantineFilter &filter, const QString &reason) = 0;

    /// Decisions. Each is in the audit log, and can be made while another process runs the workspace.
    virtual Promised<Decision> resolve(const Resolution &resolution) = 0;
    virtual Promised<void> approve(std::int64_t decisionId) = 0;
    virtual Promised<void> reject(std::int64_t decisionId, const QString &note) = 0;
    /// These two answer with the number of cases that were taken back.
    virtual Promised<std::int64_t> reverse(std::int64_t decisionId, const QString &note) = 0;
    virtual Promised<std::int64_t> reopen(const CaseStamp &stamp, const QString &note) = 0;
    virtual Promised<std::int64_t> openTicket(const Key &key, const QString &question) = 0;
    virtual Promised<void> comment(std::int64_t caseId, const QString &text) = 0;
    virtual Promised<void> assign(const Assignment &assignment) = 0;
    virtual Promised<void> attach(std::int64_t caseId, const QString &path) = 0;
    /// Asks ahead of the queue, without using an attempt.
    virtual Promised<void> recheckNow(const Key &key) = 0;
    virtual Promised<void> setFeedPaused(const std::string &feed, bool paused) = 0;
    virtual Promised<void> dismissAlert(std::int64_t alertId) = 0;
    /// Where it needs a second person, it answers with the proposal's number.
    virtual Promised<std::optional<std::int64_t>> declareQuietDay(const DayKey &day) = 0;
    /// `comparisonId` is the version that the person was looking at. A close that is only proposed has no seal.
    virtual Promised<std::optional<Seal>> closeDay(const DayKey &day, std::int64_t comparisonId,
                                                   const QString &note) = 0;
    virtual Promised<void> reopenDay(const DayKey &day, const QString &note) = 0;
    virtual Promised<void> saveMappings(const Mapping::Words<Mapping> &mappings) = 0;
    /// Where the rules for comparing change, the channel's keys are judged again.
    virtual Promised<void> setConfig(const Config &config) = 0;

signals:
    /// Something has changed that is worth asking again for. Another process's changes are not announced.
    void changed();
};

} // namespace fenhao
