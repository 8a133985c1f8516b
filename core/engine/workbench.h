#pragma once

#include "core/cases/quarantinedesk.h"
#include "core/cases/reasons.h"
#include "core/closing/days.h"
#include "core/closing/preview.h"
#include "core/engine/dossier.h"
#include "core/engine/status.h"
#include "core/engine/trends.h"
#include "core/engine/verification.h"
#include "core/store/keytable.h"

#include <QFuture>

namespace fenhao {

template <typename T>
using Promised = QFuture<Result<T>>;

enum class RunUntil : std::uint8_t { Stopped, Idle };

/// All that the window and the command line know of a workspace. It takes and returns plain values, and no call
/// waits, so another implementation can stand for an engine on another machine. Each answer is one snapshot.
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

    virtual Promised<WorkspaceStatus> status(const Scope &scope) = 0;
    virtual Promised<Trends> trends(const std::string &channel, Duration length) = 0;
    virtual Promised<Page<KeyRow>> keys(const KeyFilter &filter, const PageRequest &request) = 0;
    /// How many keys in recheck have used each number of attempts.
    virtual Promised<std::vector<std::int64_t>> recheckTiers(const Scope &scope) = 0;
    virtual Promised<Page<CaseRow>> cases(const CaseFilter &filter, const PageRequest &request) = 0;
    virtual Promised<Page<QuarantineRow>> quarantine(const QuarantineFilter &filter, const PageRequest &request) = 0;
    virtual Promised<QuarantineRow> quarantined(RecordNo record) = 0;
    virtual Promised<Hits> find(const QString &id) = 0;
    virtual Promised<Dossier> dossier(const Key &key) = 0;
    virtual Promised<Dossier> caseDossier(std::int64_t caseId) = 0;
    /// Days by date, each with its files, comparisons and close.
    virtual Promised<Page<DayRow>> days(const Scope &scope, bool onlyOpen, const PageRequest &request) = 0;
    virtual Promised<DayRow> day(const DayKey &day) = 0;
    virtual Promised<Page<ComparisonLine>> comparisonLines(const LineFilter &filter, const PageRequest &request) = 0;
    /// `drafts` are mappings that count as if they were saved.
    virtual Promised<Preview> preview(const ImportRequest &request, const Profile::Words<Profile> &drafts) = 0;

    /// These two are long, and call back from another thread. `visit` gets each key that is not `matched`.
    virtual Promised<void> forEachResult(std::function<void(const KeyRow &)> visit) = 0;
    virtual Promised<Verification> verify(ProgressReport progress) = 0;
    /// These are long too, and are answered when their effects are in the totals.
    virtual Promised<std::vector<Result<Imported>>> importFiles(const std::vector<ImportRequest> &requests,
                                                                ProgressReport progress) = 0;
    virtual Promised<Comparison> compareDay(const DayKey &day, ProgressReport progress) = 0;
    virtual Promised<Retried> retryQuarantined(const QuarantineFilter &filter, const std::string &profile) = 0;
    virtual Promised<std::int64_t> dismissQuarantined(const QuarantineFilter &filter, const QString &reason) = 0;

    /// Decisions. Each is in the audit log, and can be made while another process runs the workspace.
    virtual Promised<void> resolve(const Resolution &resolution) = 0;
    virtual Promised<void> reopen(std::int64_t caseId, const QString &note) = 0;
    /// Asks ahead of the queue, without using an attempt.
    virtual Promised<void> recheckNow(const Key &key) = 0;
    virtual Promised<void> setFeedPaused(const std::string &feed, bool paused) = 0;
    virtual Promised<void> dismissAlert(std::int64_t alertId) = 0;
    virtual Promised<void> declareQuietDay(const DayKey &day) = 0;
    /// `comparisonId` is the version that the person was looking at.
    virtual Promised<void> closeDay(const DayKey &day, std::int64_t comparisonId, const QString &note) = 0;
    virtual Promised<void> reopenDay(const DayKey &day, const QString &note) = 0;
    virtual Promised<void> saveProfiles(const Profile::Words<Profile> &profiles) = 0;
    /// Where the rules for comparing change, the channel's keys are judged again.
    virtual Promised<void> setConfig(const Config &config) = 0;

signals:
    /// Something has changed that is worth asking again for. Another process's changes are not announced.
    void changed();
};

} // namespace fenhao
