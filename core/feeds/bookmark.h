#pragma once

#include "core/feeds/lines.h"

class QFile;

namespace fenhao {

/// A place in a file that is known by its content, so that it is found again under any name or in a copy.
struct Bookmark
{
    LinePosition position;
    /// A digest of the file's first few kilobytes and of the last few before the position.
    std::uint64_t digest = 0;
    /// When the file had last been written.
    Instant modified;
    /// The file was read to its end after its writer had moved on, so nothing is lost if it disappears.
    bool drained = false;

    bool isAtStart() const { return position.offset == 0; }
    /// Whether the file begins with what has been read.
    bool isIn(QFile &file) const { return isAtStart() || digestOf(file, position.offset) == digest; }

    /// Returns nothing if the file is shorter than `offset`.
    static std::optional<std::uint64_t> digestOf(QFile &file, std::int64_t offset);
};

/// Where a file feed stands.
struct FilePosition
{
    QString path;
    Bookmark live;
    /// Files that were rotated lately, and may yet grow.
    std::vector<Bookmark> rotated;
    /// Rotated files that were last written at or before this time need no reading.
    Instant horizon;

    static std::optional<FilePosition> fromText(const std::string &text);
    std::string toText() const;
};

} // namespace fenhao
