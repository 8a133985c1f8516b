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
    Promised<void> forEachResult(std::function<void(const KeyRow &)> visit) override;
    Promised<Verification> verify(ProgressReport progress) override;

    Promised<void> resolve(const Resolution &resolution) override;
    Promised<void> reopen(std::int64_t caseId, const QString &note) override;
    Promised<void> recheckNow(const Key &key) override;
    Promised<void> setFeedPaused(const std::string &feed, bool paused) override;
    Promised<void> dismissAlert(std::int64_t alertId) override;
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
    void countRun(int change, const QString &failure);

    const QString m_path;
    std::shared_ptr<Engine> m_engine;
    std::mutex m_runMutex;
    int m_runs = 0;
    QString m_failure;

    Lane m_reader;
    Lane m_writer;
    QThreadPool m_enginePool;
};

} // namespace fenhao
