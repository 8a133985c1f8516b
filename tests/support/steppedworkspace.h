#pragma once

#include "core/engine/steppedengine.h"
#include "core/imports/importer.h"
#include "core/queries/summary.h"
#include "tests/support/lines.h"

#include <QTemporaryDir>

namespace fenhao::test {

/// A real workspace with the feeds `ours` and `theirs`, run on a clock that the test moves.
class SteppedWorkspace
{
public:
    /// `wechat` is that channel's rules as JSON.
    explicit SteppedWorkspace(const std::string &wechat = "{}", std::size_t poolEntries = 1000,
                              std::int64_t listedKeys = Config::kUsualListedKeys);

    /// Rules with a source for each side. The bench asks `answer` in their place.
    static std::string withSources(const std::string &more = {});

    QString path() const { return m_folder.filePath("test.fenhao"); }
    QString feedPath(Side side) const
    {
        return m_folder.filePath(side == Side::Business ? "ours.jsonl" : "theirs.jsonl");
    }
    Config configWith(const std::string &wechat) const;

    void writeOurs(std::string_view lines) const { appendTo(feedPath(Side::Business), lines); }
    void writeTheirs(std::string_view lines) const { appendTo(feedPath(Side::Channel), lines); }

    Instant now() const { return m_now; }
    void setClock(Instant now) { m_now = now; }
    /// Moves the clock, and lets the engine do all that is due. A closed engine opens again first.
    void step(Duration elapsed = {});
    /// Lets the engine commit once, and returns whether it has more to do.
    bool commitOnce();
    /// Lets `length` go by while a matching order is paid every half minute, which keeps the watermarks moving.
    void trade(Duration length);
    void close() { m_engine.reset(); }
    /// Also the test's own connection, which opens again when it is next wanted.
    void closeAll();

    Workspace &workspace() { return m_workspace ? *m_workspace : m_workspace.emplace(path()); }
    std::size_t entriesInMemory() const { return m_engine->reconciler().entriesInMemory(); }
    Summary summary() { return readSummary(workspace(), {}); }
    /// A blank, settled row for a key that matched.
    KeyRow key(const std::string &paymentNo = "P1")
    {
        return workspace().keys().find({"wechat", paymentNo, {}}).value_or(KeyRow());
    }
    std::vector<CaseRow> cases() { return workspace().cases().all({}); }
    QStringList faults();

    QString filePath(const QString &name) const { return m_folder.filePath(name); }
    AuditStamp act(const QString &actor = "test") const { return {actor, m_now}; }
    /// Writes a file for wechat, imports it, and lets the engine file it.
    Result<Imported> import(const std::string &bytes, Side side = Side::Channel, const QString &name = "file.csv");

    std::function<Reply(const Question &)> answer = [](const Question &) { return Reply{.answer = Answer::Absent}; };
    std::vector<Question> asked;

private:
    SteppedEngine &engine();

    QTemporaryDir m_folder;
    std::size_t m_poolEntries;
    std::int64_t m_listedKeys;
    Instant m_now = kStart;
    int m_trades = 0;
    std::optional<Workspace> m_workspace;
    std::optional<SteppedEngine> m_engine;
};

} // namespace fenhao::test
