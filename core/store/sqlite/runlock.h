#pragma once

#include <QLockFile>

#include <optional>

namespace fenhao {

/// Held by the one process that runs a workspace. A process that dies leaves no lock that counts.
class RunLock
{
public:
    /// Throws Failure, naming the holder, if another has it.
    explicit RunLock(const QString &workspacePath);

    /// The id of the process that runs the workspace.
    static std::optional<qint64> holder(const QString &workspacePath);

private:
    QLockFile m_file;
};

} // namespace fenhao
