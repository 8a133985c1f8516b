#pragma once

#include "core/store/database.h"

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

    /// Does nothing while the last one is under way.
    void request()
    {
        // One that fails loses nothing, and SQLite's own comes later.
        m_pool.tryStart(
            [this] { std::ignore = attempt([this] { m_database.run("PRAGMA wal_checkpoint(PASSIVE)"); }); });
    }

    /// A commit that starts before the copy is done makes the log grow, which is slower than writing over it.
    void wait() { m_pool.waitForDone(); }

private:
    Database m_database;
    QThreadPool m_pool;
};

} // namespace fenhao
