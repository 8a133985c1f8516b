#pragma once

#include <QString>

#include <thread>

namespace fenhao {

/// While it exists, a thread keeps starting write-back of the workspace's write-ahead log. A large commit then has
/// little left to wait for when it syncs.
class LogFlusher
{
public:
    explicit LogFlusher(const QString &workspacePath);

private:
    std::jthread m_thread;
};

} // namespace fenhao
