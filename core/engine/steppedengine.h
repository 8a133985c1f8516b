#pragma once

#include "core/engine/reconciler.h"
#include "core/store/sqlite/runlock.h"

namespace fenhao {

/// Runs the engine in the caller's thread and on the caller's clock, so that tests and the demo can simulate hours
/// quickly. It reads the real feeds, and the Oracle answers in place of the recheck sources. Throws Failure.
class SteppedEngine
{
public:
    using Oracle = std::function<Reply(const Question &)>;

    SteppedEngine(const QString &workspacePath, Instant now, Oracle oracle = {});

    /// Reads every feed to its end and does all that is due at `now`.
    void step(Instant now);
    /// Does one commit of that, and returns whether there is more to do.
    bool commitOnce(Instant now);
    void limitAmending(std::int64_t records);

    Workspace &workspace() { return m_workspace; }
    const Reconciler &reconciler() const { return *m_reconciler; }

private:
    void start(Instant now);

    Workspace m_workspace;
    RunLock m_lock;
    Oracle m_oracle;
    std::int64_t m_mostAmended = std::numeric_limits<std::int64_t>::max();
    std::optional<Reconciler> m_reconciler;
    std::optional<Intake> m_intake;
};

} // namespace fenhao
