#include "core/feeds/filefeed.h"

#include "core/feeds/rotation.h"

#include <QDateTime>
#include <QDir>

namespace fenhao {
namespace {

// Small enough that two backlogs stay close in event time.
constexpr std::size_t kReadBytes = std::size_t{256} * 1024;

std::unique_ptr<QFile> tryOpen(const QString &path)
{
    auto file = std::make_unique<QFile>(path);
    return file->open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? std::move(file) : nullptr;
}

/// Null if there is no such file. Opening a pipe would block, so only a regular file is opened.
std::unique_ptr<QFile> openIfPresent(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return nullptr;
    if (!info.isFile())
        throw Failure(FileFeed::tr("%1 is not a regular file").arg(path));
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw Failure(QStringLiteral("%1: %2").arg(path, file->errorString()));
    return file;
}

Instant modifiedTime(const QFile &file)
{
    return fromMillis(file.fileTime(QFileDevice::FileModificationTime).toMSecsSinceEpoch());
}

Bookmark startOfNextFile(const Bookmark &previous)
{
    return {{}, 0, previous.modified, previous.followedPath};
}

} // namespace

FileFeed::FileFeed(QString path, const std::string &position, Options options)
    : m_path(std::move(path))
    , m_options(std::move(options))
{
    std::optional<Bookmark> stored = Bookmark::fromText(position);
    if (stored && stored->followedPath != m_path) {
        // The feed was pointed elsewhere: at the same file in a new place, or at another one.
        const File file = QFileInfo(m_path).isFile() ? tryOpen(m_path) : nullptr;
        if (!file || stored->position.offset == 0 || !stored->isIn(*file))
            stored.reset();
    }
    if (stored) {
        m_bookmark = *stored;
    } else if (const auto earlier = rotatedFilesOf(m_path, m_options.followedFiles); !earlier.empty()) {
        m_bookmark.modified = earlier.back().modified; // what was rotated before the feed was set up is not its own
    }
    m_bookmark.followedPath = m_path;
}

FeedRead FileFeed::read()
{
    FeedRead read{.location = m_path};
    if (const Result<void> stepped = attempt([&] { step(read); }); !stepped) {
        read.state = FeedState::Failing;
        read.error = stepped.error();
    }
    if (m_file)
        read.unreadBytes = std::max<std::int64_t>(0, m_file->size() - m_bookmark.position.offset);
    return read;
}

void FileFeed::step(FeedRead &read)
{
    if (m_bookmark.position.offset > 0 && (!m_file || !m_bookmark.isIn(*m_file))) {
        findBookmarkedFile(read);
        if (!m_file)
            return;
    }
    if ((m_file && readOn(*m_file, m_bookmark, Tail::MayGrow, read)) || hasUnreadBytes())
        read.state = FeedState::CatchingUp;
    else
        moveOn(read);
}

bool FileFeed::readOn(QFile &file, Bookmark from, Tail tail, FeedRead &read)
{
    const Bookmark start = from;
    std::vector<RawRecord> records;
    std::string_view unfinished;
    for (const std::size_t wanted : {kReadBytes, kMaxRecordBytes + 2}) {
        m_buffer.resize(std::max(m_buffer.size(), wanted));
        const qint64 size =
            file.seek(start.position.offset) ? file.read(m_buffer.data(), static_cast<qint64>(wanted)) : -1;
        if (size < 0)
            throw Failure(QStringLiteral("%1: %2").arg(file.fileName(), file.errorString()));
        const std::string_view bytes(m_buffer.data(), static_cast<std::size_t>(size));
        unfinished = splitLines(bytes, from.position, records);
        const bool atEnd = bytes.size() < wanted;
        if (atEnd && (tail == Tail::Final || m_parser.isCompleteObject(unfinished)))
            takeUnfinished(std::exchange(unfinished, {}), from.position, records);
        if (atEnd || from.position.offset > start.position.offset)
            break;
    }
    if (from.position.offset == start.position.offset) {
        if (&file == m_file.get())
            m_unfinished = unfinished;
        return false;
    }

    // The file may have been replaced under the read, in which case the bytes belong to no known place.
    const std::optional<std::uint64_t> digest = Bookmark::digestOf(file, from.position.offset);
    if (!digest || !start.isIn(file)) {
        read.state = FeedState::CatchingUp;
        return false;
    }
    from.digest = *digest;
    from.modified = modifiedTime(file);
    m_bookmark = from;
    m_unfinished = file.size() == from.position.offset + std::ssize(unfinished) ? unfinished : std::string_view();
    read.records = std::move(records);
    read.location = file.fileName();
    return true;
}

void FileFeed::findBookmarkedFile(FeedRead &read)
{
    m_file.reset();
    File live = openIfPresent(m_path);
    const bool present = live != nullptr;
    if (present && m_bookmark.isIn(*live)) {
        m_file = std::move(live);
        return;
    }
    // Under whatever name it now has; of several copies, the longest.
    for (const QFileInfo &info : QFileInfo(m_path).dir().entryInfoList(QDir::Files | QDir::Hidden, QDir::Size)) {
        if (info.size() < m_bookmark.position.offset || m_options.followedFiles.contains(info.absoluteFilePath()))
            continue;
        if (File file = tryOpen(info.absoluteFilePath()); file && m_bookmark.isIn(*file)) {
            m_file = std::move(file);
            return;
        }
    }
    if (!present) { // perhaps only a disk that is not mounted yet
        read.state = FeedState::Missing;
        return;
    }
    m_buffer = std::exchange(m_unfinished, {});
    takeUnfinished(m_buffer, m_bookmark.position, read.records);
    m_bookmark = startOfNextFile(m_bookmark);
    read.gap = true;
    read.state = FeedState::CatchingUp;
}

void FileFeed::moveOn(FeedRead &read)
{
    File live = openIfPresent(m_path);
    if (live && m_bookmark.position.offset > 0 && m_bookmark.isIn(*live)) {
        if (live->size() >= m_file->size()) // the same file, or a longer copy that replaced it
            m_file = std::move(live);
        if (hasUnreadBytes())
            read.state = FeedState::CatchingUp;
        return;
    }

    const QString rotated = nextRotatedFile();
    File next = rotated.isEmpty() ? std::move(live) : openIfPresent(rotated);
    if (!next) {
        read.state = rotated.isEmpty() ? FeedState::Missing : FeedState::CatchingUp;
        return;
    }
    if (m_bookmark.position.offset > 0) {
        if (next->size() == 0) // until there is something in the new file, its writer may still be on the old one
            return;
        const Duration untouched = fromMillis(QDateTime::currentMSecsSinceEpoch()) - modifiedTime(*m_file);
        if ((untouched >= Duration() && untouched < m_options.rotationGrace) ||
            readOn(*m_file, m_bookmark, Tail::Final, read)) {
            read.state = FeedState::CatchingUp;
            return;
        }
    }

    // The bookmark stays in the old file until it can be put in the new one, where offset 0 would identify nothing.
    const bool moved =
        readOn(*next, startOfNextFile(m_bookmark), rotated.isEmpty() ? Tail::MayGrow : Tail::Final, read);
    if (moved)
        read.state = FeedState::CatchingUp;
    if (moved || m_bookmark.position.offset == 0)
        m_file = std::move(next);
}

QString FileFeed::nextRotatedFile() const
{
    const std::vector<RotatedFile> files = rotatedFilesOf(m_path, m_options.followedFiles);
    const auto current = std::find_if(files.rbegin(), files.rend(), [this](const RotatedFile &rotated) {
        const File file = m_bookmark.position.offset > 0 ? tryOpen(rotated.path) : nullptr;
        return file && m_bookmark.isIn(*file) && file->size() <= m_file->size();
    });
    const auto next = current != files.rend()
                          ? current.base()
                          : std::find_if(files.begin(), files.end(), [this](const RotatedFile &file) {
                                return file.modified > m_bookmark.modified;
                            });
    return next == files.end() ? QString() : next->path;
}

bool FileFeed::hasUnreadBytes() const
{
    return m_file && m_file->size() > m_bookmark.position.offset + std::ssize(m_unfinished);
}

} // namespace fenhao
