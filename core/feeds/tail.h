#pragma once

#include "core/feeds/bookmark.h"
#include "core/formats/json/jsonrecord.h"

#include <QFile>

namespace fenhao {

/// One file being read, from a bookmark on. Throws Failure.
class Tail
{
public:
    /// The memory that records borrow from, shared by all of a feed's tails.
    struct Scratch
    {
        std::string buffer;
        JsonRecordParser parser;
    };

    explicit Tail(const Bookmark &bookmark = {})
        : m_bookmark(bookmark)
    {}

    /// Null if there is no such file.
    static std::unique_ptr<QFile> open(const QString &path);
    /// Null too if the file cannot be opened.
    static std::unique_ptr<QFile> openIfPossible(const QString &path);

    const Bookmark &bookmark() const { return m_bookmark; }
    void setDrained() { m_bookmark.drained = true; }

    void attach(std::unique_ptr<QFile> file) { m_file = std::move(file); }
    /// Closes the file until reopen(), which attaches it again if it still has the same name.
    void release();
    void reopen();
    /// Closes the file if it no longer begins with what was read. Returns whether a file is still attached.
    bool checkFile();
    /// Returns an empty string if no file is attached.
    QString fileName() const { return m_file ? m_file->fileName() : QString(); }
    Instant lastWritten() const;

    std::int64_t unreadBytes() const
    {
        return m_file ? std::max<std::int64_t>(0, m_file->size() - m_bookmark.position.offset) : 0;
    }
    bool hasUnfinishedLine() const { return !m_unfinished.empty(); }

    /// Adds the next whole lines to `records`. Returns whether reading again is worthwhile.
    bool read(Scratch &scratch, std::vector<RawRecord> &records);
    /// Hands over the unfinished last line, as nothing more will come of it.
    void finish(Scratch &scratch, std::vector<RawRecord> &records);

private:
    std::string_view readBytes(std::string &buffer, std::size_t wanted);

    Bookmark m_bookmark;
    std::unique_ptr<QFile> m_file;
    QString m_releasedName;
    /// The unfinished last line is kept in case the file is truncated before it is finished.
    std::string m_unfinished;
};

} // namespace fenhao
