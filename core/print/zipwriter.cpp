#include "core/print/zipwriter.h"

#include "core/base/result.h"

#include <QDateTime>

#include <archive.h>
#include <archive_entry.h>

namespace fenhao {

ZipWriter::ZipWriter(WriteBytes out, Size size)
    : m_out(std::move(out))
    , m_archive(archive_write_new(), archive_write_free)
{
    archive *own = m_archive.get();
    archive_write_set_format_zip(own);
    archive_write_set_options(own, size == Size::Small ? "compression-level=2,!zip64" : "compression-level=2");
    archive_write_set_bytes_per_block(own, 0);
    const auto pass = [](archive * /*zip*/, void *writer, const void *bytes, std::size_t count) -> la_ssize_t {
        auto &self = *static_cast<ZipWriter *>(writer);
        try {
            if (self.m_out)
                self.m_out({static_cast<const char *>(bytes), count});
            return static_cast<la_ssize_t>(count);
        } catch (...) {
            self.m_failure = std::current_exception();
            self.m_out = nullptr;
            return static_cast<la_ssize_t>(count);
        }
    };
    check(archive_write_open(own, this, nullptr, pass, nullptr) == ARCHIVE_OK);
}

// Freeing an unfinished archive writes the zip's ending, so the output is disconnected first.
ZipWriter::~ZipWriter()
{
    m_out = nullptr;
}

void ZipWriter::begin(const QString &name)
{
    const std::unique_ptr<archive_entry, void (*)(archive_entry *)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.toUtf8().constData());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_mtime(entry.get(), QDateTime::currentSecsSinceEpoch(), 0);
    check(archive_write_header(m_archive.get(), entry.get()) == ARCHIVE_OK);
}

void ZipWriter::write(std::string_view bytes)
{
    check(archive_write_data(m_archive.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
}

void ZipWriter::add(const QString &name, std::string_view bytes)
{
    begin(name);
    write(bytes);
}

void ZipWriter::finish()
{
    check(archive_write_close(m_archive.get()) == ARCHIVE_OK);
}

void ZipWriter::check(bool succeeded)
{
    if (m_failure)
        std::rethrow_exception(m_failure);
    if (!succeeded)
        throw Failure(QString::fromUtf8(archive_error_string(m_archive.get())));
}

} // namespace fenhao
