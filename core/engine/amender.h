#pragma once

#include "core/api/values/withdrawal.h"
#include "core/engine/rejudging.h"

namespace fenhao {

/// Does the work that changes keys which are already filed: withdrawals, changes of rules, and the upkeep of the
/// retired index. It goes a step at a time, so that the feeds are committed in between.
class Amender
{
public:
    /// How many records a step may take, and how long it should.
    struct Limits
    {
        std::int64_t records = 0;
        Duration length{};
    };

    explicit Amender(Workspace &workspace)
        : m_workspace(workspace)
    {}

    /// Does the next step, in a transaction of its own. The caller must hold the RunLock and have no Recorder. Work
    /// that needs an archive which is out of reach is held. Throws Failure.
    void step(const Limits &limits, Instant now);

private:
    void doNext(std::int64_t size, Instant now);
    void withdraw(Withdrawal withdrawal, std::int64_t size, Instant now);

    Workspace &m_workspace;
    std::optional<Rejudging> m_rejudging;
    static constexpr std::int64_t kFirstSize = 2000;
    std::int64_t m_size = kFirstSize;
};

} // namespace fenhao
