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
        /// Files that were rotated before this time, when the feed was set up, are not read.
        Instant configuredAt{};
        /// The files of other feeds, which are never taken for rotated copies of this feed's file.
        QStringList followedFiles{};
        /// How long a rotated file's unfinished last line gets to be finished.
        Duration tornLineGrace = std::chrono::seconds(1);
    };

    FileFeed(QString path, const std::string &position, Options options);

    FeedRead read() override;
    std::string position() const override;

private:
    /// step(), readOn() and readRotated() return true when they have filled `read`, or want to be called again at once.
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
    /// Rotated files are looked for only now and then, since listing a large folder at every poll is slow.
    QDeadlineTimer m_nextDiscovery;
    bool m_justOpened = true;
    Tail::Scratch m_scratch;
};

} // namespace fenhao
