#pragma once

#include "core/api/values/verification.h"
#include "core/api/workbench.h"
#include "core/config/config.h"

namespace fenhao {

/// The engine asks this, in its own thread, before it opens any connection of a configuration. It stops if the answer
/// is no.
using Consent = std::function<bool(const Config &)>;

/// Opens and makes workspaces. The program chooses an implementation, and so decides where the engine is.
class Workspaces
{
public:
    Workspaces() = default;
    virtual ~Workspaces() = default;
    Q_DISABLE_COPY_MOVE(Workspaces)

    /// It takes a workspace, a backup or an evidence bundle, and touches no disk. A file that will not open fails each
    /// call instead.
    virtual std::unique_ptr<Workbench> open(const QString &location, Consent consent) = 0;

    /// Neither of these overwrites a file.
    virtual Job<void> create(const QString &path, const Config &config) = 0;
    virtual Job<Verification> restore(const QString &backupPath, const QString &path) = 0;
};

} // namespace fenhao
