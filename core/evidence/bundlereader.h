#pragma once

#include "core/base/scratchfolder.h"
#include "core/queries/verification.h"

namespace fenhao {

/// An evidence bundle, unpacked into a read-only workspace that has its one day. The destructor deletes that workspace.
class OpenBundle
{
public:
    /// Throws Failure, naming the place, if the bundle is not whole.
    explicit OpenBundle(const QString &path, const ProgressReport &progress = {});

    QString workspacePath() const { return m_folder.filePath(QStringLiteral("bundle.fenhao")); }

private:
    ScratchFolder m_folder;
};

/// Checks the manifest, and then works out every verdict and total again from the bundle's raw records.
Verification verifyBundle(const QString &path, const ProgressReport &progress = {},
                          const std::vector<Seal> &seals = {});

} // namespace fenhao
