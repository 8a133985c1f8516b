#pragma once

#include "core/model/event.h"

namespace fenhao {

/// An index hash has 52 bits, at the top of the word. Workspaces store these hashes, so the functions must never
/// change.
using IndexHash = std::uint64_t;

inline constexpr int kHashBits = 52;
inline constexpr IndexHash kWholeHash = ~IndexHash{0} << (64 - kHashBits);
/// These bits of a key's hash depend only on its payment number, so that the number alone finds all of its keys.
inline constexpr IndexHash kPaymentPart = ~IndexHash{0} << 28U;

IndexHash hashOfId(std::string_view id);
IndexHash hashOfKey(KeyView key);

} // namespace fenhao
