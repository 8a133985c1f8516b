#pragma once

#include "core/net/backoff.h"
#include "core/routine/outlet.h"
#include "core/routine/round.h"

namespace fenhao {

/// Tells another system of cases and decisions, in order and at least once.
///
/// Each of those is an audit entry, which is written in the same transaction as what it records. So the audit log is
/// the outbox, and only the number of the last entry that was sent has to be kept.
class Outbox
{
public:
    /// Sends all that is waiting, unless it has just failed to.
    void step(const Round &round);

private:
    void sendAll(const Round &round, const Connection &target);

    std::int64_t m_configVersion = 0;
    /// This is the entry that turned the outbox on. Earlier ones are not sent.
    std::int64_t m_setUpAt = 0;
    std::unique_ptr<Outlet> m_outlet;
    BackOff m_backOff;
    NextTry m_next;
};

} // namespace fenhao
