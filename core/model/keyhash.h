#pragma once

#include "core/model/event.h"

namespace fenhao {

/// 52 bits, in the top of the word. These hashes are stored in workspaces, so they never change.
using IndexHash = std::uint64_t;

inline constexpr int kHashBits = 52;
inline constexpr IndexHash kWholeHash = ~IndexHash{0} << (64 - kHashBits);
/// The part of a key's hash that is its payment number's, so that the number alone finds all of its keys.
inline constexpr IndexHash kPaymentPart = ~IndexHash{0} << 28U;

IndexHash hashOfId(std::string_view id);
IndexHash hashOfKey(KeyView key);

} // namespace fenhao
