#pragma once

#include "core/store/sqlite/database.h"

#include <QThreadPool>

namespace fenhao {

/// Copies the write-ahead log into the workspace on a thread of its own, so that the thread that commits seldom has to.
class Checkpointer
{
public:
    explicit Checkpointer(const QString &path)
        : m_database(path)
    {
        m_pool.setMaxThreadCount(1);
    }

    /// Starts a checkpoint, unless one is already under way.
    void request()
    {
        // A checkpoint that fails loses nothing, and a later commit makes its own.
        m_pool.tryStart([this] { std::ignore = attempt([this] { m_database.checkpoint(); }); });
    }

    /// Waits for a running checkpoint. It holds the write lock, and waiting here is quicker than polling for that lock.
    void wait() { m_pool.waitForDone(); }

private:
    Database m_database;
    QThreadPool m_pool;
};

} // namespace fenhao
