#pragma once

#include "core/feeds/feed.h"
#include "core/feeds/tail.h"

#include <QDeadlineTimer>

#include <list>

namespace fenhao {

/// Follows a JSON Lines file as it grows, is truncated or is rotated. Rotated files are read first, and are watched
/// for a while afterwards, since their writers may be slow to move on.
class FileFeed final : public Feed
{
public:
    struct Options
    {
        /// What was rotated before the feed was set up is not its own.
        Instant configuredAt{};
        /// Other feeds' files, which are never taken for this one's earlier selves.
        QStringList followedFiles{};
        /// How long a rotated file's unfinished last line gets to be finished.
        Duration tornLineGrace = std::chrono::seconds(1);
    };

    FileFeed(QString path, const std::string &position, Options options);

    FeedRead read() override;
    std::string position() const override;

private:
    /// These return true when they have filled `read`, or want to be called again at once.
    bool step(FeedRead &read);
    bool readOn(Tail &tail, FeedRead &read);
    bool readRotated(bool writerMovedOn, FeedRead &read);

    void followPath(std::unique_ptr<QFile> file);
    bool relocate(Tail &tail) const;
    void discoverRotated(FeedRead &read);
    bool isKnown(QFile &file) const;
    void forgetOldFiles();

    QString m_path;
    Options m_options;
    Tail m_live;
    std::list<Tail> m_rotated;
    Instant m_horizon;
    /// Listing a large folder at every poll would be felt.
    QDeadlineTimer m_nextDiscovery;
    bool m_justOpened = true;
    Tail::Scratch m_scratch;
};

} // namespace fenhao
