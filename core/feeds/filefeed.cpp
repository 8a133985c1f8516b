#include "core/feeds/filefeed.h"

#include "core/base/platform/files.h"
#include "core/feeds/rotation.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>

namespace fenhao {
namespace {

using namespace std::chrono_literals;

// A rotated file is forgotten once it has not been written for this long. If it is written again, it is read from its
// start, which gives only repeats.
constexpr Duration kWatchRotated = 10min;

Duration ageOf(Instant written)
{
    return std::chrono::abs(fromMillis(QDateTime::currentMSecsSinceEpoch()) - written);
}

} // namespace

FileFeed::FileFeed(QString path, const std::string &position, Options options)
    : m_path(std::move(path))
    , m_options(std::move(options))
    , m_horizon(m_options.configuredAt)
{
    const std::optional<FilePosition> stored = FilePosition::fromText(position);
    if (!stored)
        return;
    if (stored->path == m_path) {
        m_live = Tail(stored->live);
        m_horizon = stored->horizon;
        for (const Bookmark &bookmark : stored->rotated)
            m_rotated.emplace_back(bookmark);
    } else if (const auto file = Tail::openIfPossible(m_path); file && stored->live.isIn(*file)) {
        m_live = Tail(stored->live); // The feed was pointed at the same file in a new place.
    }
}

std::string FileFeed::position() const
{
    FilePosition position{m_path, m_live.bookmark(), {}, m_horizon};
    for (const Tail &tail : m_rotated) {
        if (!tail.bookmark().isAtStart())
            position.rotated.push_back(tail.bookmark());
    }
    return position.toText();
}

FeedRead FileFeed::read()
{
    FeedRead read{{.location = m_path}};
    const Result<bool> more = attempt([&] { return step(read); });
    if (!more) {
        read.state = FeedState::Failing;
        read.error = more.error().text;
    } else if (*more) {
        read.state = FeedState::CatchingUp;
    }
    read.unreadBytes = m_live.unreadBytes();
    for (Tail &tail : m_rotated) {
        read.unreadBytes += tail.unreadBytes();
        // The merchant's next rotation may move another file onto this one's name.
        if (!kCanReplaceOpenFile && tail.bookmark().drained && tail.unreadBytes() == 0)
            tail.release();
    }
    // On a Windows share, a deleted file keeps its name until it is closed, so the merchant could not make the next.
    if (!kCanReplaceOpenFile && read.state != FeedState::CatchingUp) {
        m_live.release();
        m_live.reopen();
    }
    return read;
}

bool FileFeed::step(FeedRead &read)
{
    for (Tail &tail : m_rotated)
        tail.reopen();
    // The open file comes first: by now the path may lead to another.
    if (m_live.checkFile() && !m_live.bookmark().isAtStart() && readOn(m_live, read))
        return true;

    std::unique_ptr<QFile> file = Tail::open(m_path);
    const bool present = file != nullptr;
    const bool writerMovedOn = present && file->size() > 0;
    followPath(std::move(file));
    if (present) {
        // A rotated file that cannot be found may just be on a disk that is not mounted yet. It counts as gone only
        // once the feed's own path exists.
        for (auto tail = m_rotated.begin(); tail != m_rotated.end(); ++tail) {
            if (relocate(*tail))
                continue;
            read.gap = !tail->bookmark().drained;
            tail->finish(m_scratch, read.records);
            m_rotated.erase(tail);
            return true;
        }
    }
    if (m_nextDiscovery.hasExpired() || m_live.bookmark().isAtStart())
        discoverRotated(read);
    if (readRotated(writerMovedOn, read) || (present && readOn(m_live, read)))
        return true;

    read.state = present ? FeedState::Live : FeedState::Missing;
    return std::any_of(m_rotated.begin(), m_rotated.end(),
                       [=](const Tail &tail) { return writerMovedOn && tail.hasUnfinishedLine(); });
}

bool FileFeed::readOn(Tail &tail, FeedRead &read)
{
    if (!tail.read(m_scratch, read.records))
        return false;
    read.location = tail.fileName();
    return true;
}

bool FileFeed::readRotated(bool writerMovedOn, FeedRead &read)
{
    for (Tail &tail : m_rotated) {
        if (!relocate(tail))
            continue;
        if (readOn(tail, read))
            return true;
        if (!writerMovedOn)
            continue;
        if (!tail.hasUnfinishedLine()) {
            tail.setDrained();
        } else if (ageOf(tail.lastWritten()) >= m_options.tornLineGrace) {
            tail.finish(m_scratch, read.records);
            read.location = tail.fileName();
            return true;
        }
    }
    return false;
}

void FileFeed::followPath(std::unique_ptr<QFile> file)
{
    if (!m_live.bookmark().isAtStart() && !(file && m_live.bookmark().isIn(*file))) {
        m_rotated.push_back(std::exchange(m_live, Tail()));
    } else if (file && m_live.bookmark().isAtStart()) {
        // The file at the path may be one that went missing and has come back.
        const auto returned = std::find_if(m_rotated.begin(), m_rotated.end(), [&file](const Tail &tail) {
            return tail.fileName().isEmpty() && !tail.bookmark().drained && tail.bookmark().isIn(*file);
        });
        if (returned != m_rotated.end()) {
            m_live = std::move(*returned);
            m_rotated.erase(returned);
        }
    }
    m_live.attach(std::move(file));
}

bool FileFeed::relocate(Tail &tail) const
{
    if (tail.checkFile())
        return true;
    // Search the folder for the file by its content, under any name. Of several copies, the longest is taken.
    for (const QFileInfo &info : QFileInfo(m_path).dir().entryInfoList(QDir::Files | QDir::Hidden, QDir::Size)) {
        const QString path = info.absoluteFilePath();
        if (info.size() < tail.bookmark().position.offset || path == m_path || m_options.followedFiles.contains(path))
            continue;
        if (std::unique_ptr<QFile> file = Tail::openIfPossible(path); file && tail.bookmark().isIn(*file)) {
            tail.attach(std::move(file));
            return true;
        }
    }
    return false;
}

void FileFeed::discoverRotated(FeedRead &read)
{
    Instant lastSeen = std::max(m_horizon, m_live.bookmark().modified);
    for (const Tail &tail : m_rotated)
        lastSeen = std::max(lastSeen, tail.bookmark().modified);

    for (const RotatedFile &rotated : rotatedFilesOf(m_path, m_options.followedFiles)) {
        if (rotated.compressed) {
            // A running feed reads a file before it is compressed, so only one found at start-up can hide a gap.
            read.gap = read.gap || (m_justOpened && rotated.modified > lastSeen);
        } else if (rotated.modified > m_horizon) {
            if (std::unique_ptr<QFile> file = Tail::open(rotated.path); file && !isKnown(*file))
                m_rotated.emplace_back().attach(std::move(file));
        }
    }
    m_justOpened = false;
    m_nextDiscovery.setRemainingTime(2s);
    forgetOldFiles();
}

bool FileFeed::isKnown(QFile &file) const
{
    // The file may be the live one under a second name, or a copy of it that is being made.
    if (const auto live = Tail::openIfPossible(m_path);
        live && Bookmark::digestOf(*live, file.size()) == Bookmark::digestOf(file, file.size()))
        return true;
    return std::any_of(m_rotated.begin(), m_rotated.end(), [&file](const Tail &tail) {
        return tail.bookmark().isAtStart() ? tail.fileName() == file.fileName() : tail.bookmark().isIn(file);
    });
}

void FileFeed::forgetOldFiles()
{
    if (!std::all_of(m_rotated.begin(), m_rotated.end(),
                     [](const Tail &tail) { return tail.bookmark().drained && tail.unreadBytes() == 0; }))
        return;
    const Instant cutoff = fromMillis(QDateTime::currentMSecsSinceEpoch()) - kWatchRotated;
    m_rotated.remove_if([&](const Tail &tail) {
        const Instant written = tail.lastWritten();
        m_horizon = written < cutoff ? std::max(m_horizon, written) : m_horizon;
        return written < cutoff;
    });
}

} // namespace fenhao
