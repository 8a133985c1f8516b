#pragma once

#include "core/feeds/lines.h"

class QFile;

namespace fenhao {

/// A place in a file that is known by its content, so that it is found again under any name or in a copy.
struct Bookmark
{
    LinePosition position;
    /// Of the first and the last few kilobytes before the position.
    std::uint64_t digest = 0;
    /// When the file had last been written. Rotated files from after this are still to be read.
    Instant modified;
    /// The path that the feed was following.
    QString followedPath;

    static std::optional<Bookmark> fromText(const std::string &text);
    std::string toText() const;

    /// Empty if the file is shorter than `offset`.
    static std::optional<std::uint64_t> digestOf(QFile &file, std::int64_t offset);

    /// Whether the file begins with what has been read.
    bool isIn(QFile &file) const { return position.offset == 0 || digestOf(file, position.offset) == digest; }
};

} // namespace fenhao
