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

    /// In a backlog, one commit fills the log past the size at which `writer` would stop to copy it. It also outgrows
    /// the cache, and a page that is written early and then changed makes SQLite go over the whole log again.
    static void setBacklog(Database &writer, bool backlog)
    {
        writer.runScript(backlog ? "PRAGMA wal_autocheckpoint = 16000; PRAGMA cache_size = -98304"
                                 : "PRAGMA wal_autocheckpoint = 6000; PRAGMA cache_size = -65536");
    }

    /// Does nothing while the last one is under way.
    void request()
    {
        // One that fails loses nothing, and SQLite's own comes later.
        m_pool.tryStart(
            [this] { std::ignore = attempt([this] { m_database.run("PRAGMA wal_checkpoint(PASSIVE)"); }); });
    }

private:
    Database m_database;
    QThreadPool m_pool;
};

} // namespace fenhao
