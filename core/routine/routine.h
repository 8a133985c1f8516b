#pragma once

#include "core/base/repeater.h"
#include "core/routine/round.h"

namespace fenhao {

/// Does what nobody should have to ask for, beside a running engine: fetching, comparing, the outbox, backups and
/// archives.
///
/// It has threads and connections of its own, and the engine never waits for them.
class Routine
{
public:
    /// `followedConfig` gives the version of the configuration to go by, or zero while there is none. It is called in
    /// other threads.
    Routine(const QString &workspacePath, const std::function<std::int64_t()> &followedConfig);

private:
    Repeater m_daily;
    Repeater m_outbox;
};

/// Tries a connection that the routine uses, or the keys of callbacks, and stores nothing. It blocks, and throws
/// Failure.
void tryRoutineConnection(const Connection &connection, Instant now, const ProgressReport &progress);

} // namespace fenhao
