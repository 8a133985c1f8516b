#pragma once

#include "core/store/records/recordblock.h"

/// Record log blocks as plain text, which is how a bundle stores them. A block is a line of JSON that says where it
/// came from, and then each record as `NUMBER ⇥ LINE ⇥ BYTES ⇥` and the record itself, byte for byte.
namespace fenhao::recordfile {

/// A file is ended once it has this much, as reading one record back means unpacking its whole file.
inline constexpr std::size_t kUsualBytes = std::size_t{4} * 1024 * 1024;
inline constexpr std::size_t kMostBytes = 4 * kUsualBytes;

/// Returns the file's path within the bundle. The names sort in the order of the records.
QString nameOf(RecordNo firstRecord);
inline constexpr QLatin1String kFolder("records/");

void append(std::string &text, const OpenBlock &block);
/// Throws Failure.
std::vector<std::shared_ptr<const OpenBlock>> parse(std::string_view text);

} // namespace fenhao::recordfile
