#pragma once

#include "core/files/bytesource.h"

#include <QCoreApplication>

#include <memory>
#include <optional>

struct archive;

namespace fenhao {

/// The members of a zip, one after another. A plain or gzipped file is one member with no name.
class Unpacker final : public ByteSource
{
    Q_DECLARE_TR_FUNCTIONS(Unpacker)

public:
    explicit Unpacker(const QString &path);

    /// Moves to the next member and returns its name, or nothing at the end.
    std::optional<QString> next();
    /// Moves on to the member of that name, if there is one.
    bool seek(const QString &name);
    /// Reads from the current member.
    bool appendTo(std::string &bytes, std::size_t wanted) override;

    /// Returns the rest of the current member. Throws Failure if that is more than `mostBytes`.
    std::string rest(std::size_t mostBytes);

    std::int64_t fileBytes() const { return m_fileBytes; }
    std::int64_t fileBytesRead() const;

private:
    [[noreturn]] void refuse() const;

    std::unique_ptr<archive, int (*)(archive *)> m_archive;
    std::int64_t m_fileBytes = 0;
    std::int64_t m_bytesGiven = 0;
};

/// Whether a zip's member is one that an operating system adds by itself.
bool isJunkMember(const QString &member);

} // namespace fenhao
