#include "core/feeds/tail.h"

#include "core/base/platform/files.h"
#include "core/base/result.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>

namespace fenhao {
namespace {

// Reads are small enough that two feeds with backlogs stay close in event time.
constexpr std::size_t kReadBytes = std::size_t{256} * 1024;

[[noreturn]] void refuse(const QFile &file)
{
    throw Failure(QStringLiteral("%1: %2").arg(file.fileName(), file.errorString()));
}

} // namespace

std::unique_ptr<QFile> Tail::open(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return nullptr;
    if (!info.isFile()) // Opening a pipe would block.
        throw Failure(QCoreApplication::translate("Tail", "%1 is not a regular file").arg(path));
    return openToFollow(path);
}

std::unique_ptr<QFile> Tail::openIfPossible(const QString &path)
{
    return attempt([&path] { return open(path); }).value_or(nullptr);
}

void Tail::release()
{
    if (m_file)
        m_releasedName = std::exchange(m_file, nullptr)->fileName();
}

void Tail::reopen()
{
    if (m_releasedName.isEmpty())
        return;
    m_file = openIfPossible(std::exchange(m_releasedName, {}));
    checkFile();
}

bool Tail::checkFile()
{
    if (m_file && !m_bookmark.isIn(*m_file))
        m_file = nullptr;
    return m_file != nullptr;
}

Instant Tail::lastWritten() const
{
    return m_file ? fromMillis(m_file->fileTime(QFileDevice::FileModificationTime).toMSecsSinceEpoch())
                  : m_bookmark.modified;
}

bool Tail::read(Scratch &scratch, std::vector<RawRecord> &records)
{
    LinePosition position = m_bookmark.position;
    std::vector<RawRecord> lines;
    std::string_view unfinished;
    bool atEnd = false;
    for (const std::size_t wanted : {kReadBytes, kMaxRecordBytes + 2}) {
        const std::string_view bytes = readBytes(scratch.buffer, wanted);
        unfinished = splitLines(bytes, position, lines);
        atEnd = bytes.size() < wanted;
        if (atEnd && scratch.parser.isCompleteObject(unfinished))
            takeUnfinished(std::exchange(unfinished, {}), position, lines);
        if (atEnd || position.offset > m_bookmark.position.offset)
            break;
    }

    // The file may have been replaced under the read, in which case the bytes belong to no known place.
    const std::optional<std::uint64_t> digest = Bookmark::digestOf(*m_file, position.offset);
    if (!digest || !m_bookmark.isIn(*m_file))
        return true;
    m_unfinished = atEnd ? unfinished : std::string_view();
    if (position.offset == m_bookmark.position.offset)
        return false;
    m_bookmark = {position, *digest, lastWritten(), false};
    records = std::move(lines);
    return true;
}

void Tail::finish(Scratch &scratch, std::vector<RawRecord> &records)
{
    scratch.buffer = std::exchange(m_unfinished, {});
    takeUnfinished(scratch.buffer, m_bookmark.position, records);
    if (m_file)
        m_bookmark.digest = Bookmark::digestOf(*m_file, m_bookmark.position.offset).value_or(0);
    m_bookmark.modified = lastWritten();
}

std::string_view Tail::readBytes(std::string &buffer, std::size_t wanted)
{
    buffer.resize(std::max(buffer.size(), wanted));
    const qint64 size =
        m_file->seek(m_bookmark.position.offset) ? m_file->read(buffer.data(), static_cast<qint64>(wanted)) : -1;
    if (size < 0)
        refuse(*m_file);
    return {buffer.data(), static_cast<std::size_t>(size)};
}

} // namespace fenhao
