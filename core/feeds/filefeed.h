#pragma once

#include "core/feeds/bookmark.h"
#include "core/feeds/feed.h"
#include "core/formats/jsonrecord.h"

#include <QCoreApplication>
#include <QFile>

namespace fenhao {

/// Follows a JSON Lines file as it grows, is truncated or is rotated. A rotated file is read to its end first,
/// then any that were rotated after it, and then the new one.
class FileFeed final : public Feed
{
    Q_DECLARE_TR_FUNCTIONS(FileFeed)

public:
    struct Options
    {
        /// Other feeds' files, which are never taken for this one's earlier selves.
        QStringList followedFiles{};
        /// How long a rotated file must lie untouched before it is left, as its writers may be slow to move on.
        Duration rotationGrace = std::chrono::seconds(1);
    };

    FileFeed(QString path, const std::string &position, Options options);

    FeedRead read() override;
    std::string position() const override { return m_bookmark.toText(); }

private:
    using File = std::unique_ptr<QFile>;
    enum class Tail : std::uint8_t { MayGrow, Final };

    void step(FeedRead &read);
    /// Reads on from `from`. Unless that gets nowhere, it becomes the feed's bookmark and true is returned.
    bool readOn(QFile &file, Bookmark from, Tail tail, FeedRead &read);
    void findBookmarkedFile(FeedRead &read);
    void moveOn(FeedRead &read);
    /// The rotated file to read after the bookmarked one, if there is any.
    QString nextRotatedFile() const;
    bool hasUnreadBytes() const;

    QString m_path;
    Options m_options;
    Bookmark m_bookmark;
    File m_file;
    /// The unfinished line after the bookmark, kept in case the file is truncated under it.
    std::string m_unfinished;
    std::string m_buffer;
    JsonRecordParser m_parser;
};

} // namespace fenhao
