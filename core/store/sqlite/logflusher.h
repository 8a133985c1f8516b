#pragma once

#include <QString>

#include <thread>

namespace fenhao {

/// While it lives, what is written to a workspace's log sets out for the disk at once. A large commit then has little
/// left to wait for when it syncs.
class LogFlusher
{
public:
    explicit LogFlusher(const QString &workspacePath);

private:
    std::jthread m_thread;
};

} // namespace fenhao
