#pragma once

#include "core/store/records/recordblock.h"

/// Journal blocks as text that anyone can read, which is how a bundle has them. A block is a line of JSON that says
/// where it came from, and then each record as `NUMBER ⇥ LINE ⇥ BYTES ⇥` and the record itself, byte for byte.
namespace fenhao::recordfile {

/// A file is ended once it has this much, as reading one record back means unpacking its whole file.
inline constexpr std::size_t kUsualBytes = std::size_t{4} * 1024 * 1024;
inline constexpr std::size_t kMostBytes = 4 * kUsualBytes;

/// In the bundle. The names sort as the records do.
QString nameOf(RecordNo firstRecord);
inline constexpr QLatin1String kFolder("records/");

void append(std::string &text, const OpenBlock &block);
/// Throws Failure.
std::vector<std::shared_ptr<const OpenBlock>> parse(std::string_view text);

} // namespace fenhao::recordfile
