#pragma once

#include "core/base/instant.h"
#include "core/base/progress.h"

namespace fenhao {

class Workspace;

/// Whether the funds reflect every import, withdrawal, setting and tie by hand. It is quick.
bool areFundsTied(Workspace &workspace);

/// Ties what is due, and opens and closes the funds' cases. It does nothing while the engine still has files to take in
/// or back. Runs outside any transaction, in any process, and waits for another that is doing the same. Throws Failure.
void tieFunds(Workspace &workspace, Instant now, const ProgressReport &progress = {});

/// Works like tieFunds() at the end of a job that is done whether or not this succeeds. A failure comes up again when
/// the funds are next asked for.
void tieFundsIfAble(Workspace &workspace, Instant now, const ProgressReport &progress = {});

} // namespace fenhao
