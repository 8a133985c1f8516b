#pragma once

#include "core/base/progress.h"
#include "core/config/config.h"
#include "core/store/tables/feedtable.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace fenhao {

class Workspace;

/// A folder feed. It imports each file once it has stopped changing. A refused file is tried again when it or the
/// configuration changes.
class FolderWatch
{
    Q_DECLARE_TR_FUNCTIONS(FolderWatch)

public:
    static constexpr Duration kSettlingTime = std::chrono::seconds(5);

    FolderWatch(Workspace &workspace, FeedConfig feed);

    /// Returns whether a file is still settling. Throws Failure.
    bool poll(Instant now, const ProgressReport &progress = {});

private:
    /// A file's size and time.
    using Stamp = std::pair<qint64, qint64>;

    struct Taken
    {
        Stamp stamp;
        /// Why it was refused, and under which configuration.
        QString error;
        std::int64_t config = 0;
    };

    bool hasSettled(const QFileInfo &file, Instant now);
    void importAll(const QFileInfoList &files, Instant now, const ProgressReport &progress);
    void save(FeedState state, const QString &error = {});

    Workspace &m_workspace;
    FeedConfig m_feed;
    FeedStatus m_status;
    std::map<QString, Taken> m_taken;
    /// How each new file was last seen, and since when.
    std::map<QString, std::pair<Stamp, Instant>> m_settling;
};

} // namespace fenhao
