#include "core/files/unpacker.h"

#include "core/base/result.h"

#include <QFile>
#include <QFileInfo>
#include <Qt>

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>

namespace fenhao {
namespace {

constexpr std::size_t kBlockBytes = std::size_t{256} * 1024;
// This limit stops zip bombs. A real bill expands only about tenfold.
constexpr std::int64_t kMostExpansion = 200;
constexpr std::int64_t kExpansionGrace = 64LL * 1024 * 1024;

} // namespace

Unpacker::Unpacker(const QString &path)
    : m_archive(archive_read_new(), archive_read_free)
    , m_fileBytes(QFileInfo(path).size())
{
    if (const QFileInfo file(path); !file.exists() || file.isDir())
        throw Failure(file.isDir() ? tr("this is a folder, not a file") : tr("there is no such file"));
    archive *own = m_archive.get();
    archive_read_support_filter_gzip(own);
    // A zip is read through its central directory, so that one that is cut off between two members is not taken for
    // whole.
    archive_read_support_format_zip_seekable(own);
    archive_read_support_format_raw(own);
    archive_read_support_format_empty(own);
    archive_read_set_format_option(own, "zip", "hdrcharset", "GB18030");
    if (archive_read_open_filename(own, QFile::encodeName(path).constData(), kBlockBytes) != ARCHIVE_OK)
        refuse();
}

std::optional<QString> Unpacker::next()
{
    for (archive_entry *entry = nullptr;;) {
        const int result = archive_read_next_header(m_archive.get(), &entry);
        const int format = archive_format(m_archive.get());
        if (result == ARCHIVE_EOF)
            return std::nullopt;
        if (result < ARCHIVE_WARN)
            refuse();
        if (format == ARCHIVE_FORMAT_RAW)
            return QString();
        if (archive_entry_is_encrypted(entry) != 0)
            throw Failure(tr("the zip has a password; unpack it first"));
        const char *name = archive_entry_pathname_utf8(entry);
        if (archive_entry_filetype(entry) == AE_IFREG)
            return QString::fromUtf8(name != nullptr ? name : "?");
    }
}

bool Unpacker::seek(const QString &name)
{
    for (std::optional<QString> own = next(); own && !own->isEmpty(); own = next()) {
        if (own->compare(name, Qt::CaseInsensitive) == 0)
            return true;
    }
    return false;
}

bool Unpacker::appendTo(std::string &bytes, std::size_t wanted)
{
    const std::size_t start = bytes.size();
    while (bytes.size() < start + wanted) {
        const void *block = nullptr;
        std::size_t size = 0;
        la_int64_t offset = 0;
        const int result = archive_read_data_block(m_archive.get(), &block, &size, &offset);
        if (result == ARCHIVE_EOF)
            break;
        if (result != ARCHIVE_OK)
            refuse();
        bytes.append(static_cast<const char *>(block), size);
    }
    m_bytesGiven += static_cast<std::int64_t>(bytes.size() - start);
    if (m_bytesGiven > kExpansionGrace + kMostExpansion * std::max(m_fileBytes, fileBytesRead()))
        throw Failure(tr("it unpacks to more than %1 times its size, which no bill does").arg(kMostExpansion));
    return bytes.size() > start;
}

std::string Unpacker::rest(std::size_t mostBytes)
{
    std::string bytes;
    while (appendTo(bytes, kBlockBytes)) {
        if (bytes.size() > mostBytes)
            throw Failure(tr("it is larger than %1 MiB").arg(mostBytes >> 20U));
    }
    return bytes;
}

std::int64_t Unpacker::fileBytesRead() const
{
    return archive_filter_bytes(m_archive.get(), -1);
}

void Unpacker::refuse() const
{
    const QString cause = QString::fromUtf8(archive_error_string(m_archive.get())).trimmed();
    if (archive_errno(m_archive.get()) == EACCES)
        throw Failure(qt_error_string(EACCES));
    throw Failure(tr("the download is cut off or damaged, and does not unpack (%1)").arg(cause));
}

bool isJunkMember(const QString &member)
{
    return member.startsWith(u"__MACOSX/") || QFileInfo(member).fileName().startsWith(u'.') ||
           member.endsWith(u"Thumbs.db");
}

} // namespace fenhao
