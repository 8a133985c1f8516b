#pragma once

#include <QTemporaryFile>

#include <span>

namespace fenhao {

/// Bytes that do not fit in memory, in a temporary file that is made when the first are written. One thread writes,
/// and afterwards any number may read at once. Throws Failure.
class ScratchFile
{
public:
    /// Returns the offset at which the bytes can be read back.
    qint64 append(std::string_view bytes);
    /// Writes out what is still buffered. Call it after the last append() and before any read().
    void finish();
    void read(qint64 offset, std::span<char> bytes) const;

private:
    void write(std::size_t bytes);
    [[noreturn]] void fail(const QString &cause) const;

    QTemporaryFile m_file;
    /// On Windows, Qt makes the descriptor when it is first asked for, which is not safe from several threads.
    int m_descriptor = -1;
    qint64 m_written = 0;
    std::string m_unwritten;
};

} // namespace fenhao
