#pragma once

#include "core/engine/workbench.h"

#include <QThreadPool>

#include <mutex>

namespace fenhao {

class Engine;

/// A workspace on this machine. Making one touches no disk: a file that will not open fails each call instead.
/// Destroying it stops the engine and waits; a caller that must not wait calls stop() first.
class LocalWorkbench final : public Workbench
{
    Q_OBJECT

public:
    static Promised<void> create(const QString &path, const Config &config);

    explicit LocalWorkbench(QString path, QObject *parent = nullptr);
    ~LocalWorkbench() override;
    Q_DISABLE_COPY_MOVE(LocalWorkbench)

    QString location() const override { return m_path; }
    Promised<void> run(RunUntil until) override;
    Promised<void> stop() override;

    Promised<WorkspaceStatus> status(const Scope &scope) override;
    Promised<Trends> trends(const std::string &channel, Duration length) override;
    Promised<Page<KeyRow>> keys(const KeyFilter &filter, const PageRequest &request) override;
    Promised<std::vector<std::int64_t>> recheckTiers(const Scope &scope) override;
    Promised<Page<CaseRow>> cases(const CaseFilter &filter, const PageRequest &request) override;
    Promised<Page<QuarantineRow>> quarantine(const QuarantineFilter &filter, const PageRequest &request) override;
    Promised<QuarantineRow> quarantined(RecordNo record) override;
    Promised<Hits> find(const QString &id) override;
    Promised<Dossier> dossier(const Key &key) override;
    Promised<Dossier> caseDossier(std::int64_t caseId) override;
    Promised<Page<DayRow>> days(const Scope &scope, bool onlyOpen, const PageRequest &request) override;
    Promised<DayRow> day(const DayKey &day) override;
    Promised<Page<ComparisonLine>> comparisonLines(const LineFilter &filter, const PageRequest &request) override;
    Promised<Preview> preview(const ImportRequest &request, const Profile::Words<Profile> &drafts) override;
    Promised<void> forEachResult(std::function<void(const KeyRow &)> visit) override;
    Promised<Verification> verify(ProgressReport progress) override;
    Promised<std::vector<Result<Imported>>> importFiles(const std::vector<ImportRequest> &requests,
                                                        ProgressReport progress) override;
    Promised<Comparison> compareDay(const DayKey &day, ProgressReport progress) override;
    Promised<Retried> retryQuarantined(const QuarantineFilter &filter, const std::string &profile) override;
    Promised<std::int64_t> dismissQuarantined(const QuarantineFilter &filter, const QString &reason) override;

    Promised<void> resolve(const Resolution &resolution) override;
    Promised<void> reopen(std::int64_t caseId, const QString &note) override;
    Promised<void> recheckNow(const Key &key) override;
    Promised<void> setFeedPaused(const std::string &feed, bool paused) override;
    Promised<void> dismissAlert(std::int64_t alertId) override;
    Promised<void> declareQuietDay(const DayKey &day) override;
    Promised<void> closeDay(const DayKey &day, std::int64_t comparisonId, const QString &note) override;
    Promised<void> reopenDay(const DayKey &day, const QString &note) override;
    Promised<void> saveProfiles(const Profile::Words<Profile> &profiles) override;
    Promised<void> setConfig(const Config &config) override;

private:
    /// One thread at a time, with a connection that is opened on first use.
    struct Lane
    {
        Lane();
        ~Lane();
        Q_DISABLE_COPY_MOVE(Lane)
        Workspace &open(const QString &path);

        std::unique_ptr<Workspace> workspace;
        QThreadPool pool;
    };

    template <typename Query>
    auto read(Query query);
    Promised<void> write(std::function<void(Workspace &, const Act &)> decision);
    template <typename Job>
    auto work(Job job);
    Promised<void> changeConfig(std::function<void(Config &)> change);
    void countRun(int change, const QString &failure);

    const QString m_path;
    std::shared_ptr<Engine> m_engine;
    std::mutex m_runMutex;
    int m_runs = 0;
    QString m_failure;

    Lane m_reader;
    Lane m_writer;
    /// For imports and comparisons, which must hold up no decision.
    Lane m_worker;
    QThreadPool m_enginePool;
};

} // namespace fenhao
