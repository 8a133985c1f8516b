#include "core/model/keyhash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace fenhao {

IndexHash hashOfId(std::string_view id)
{
    return XXH3_64bits(id.data(), id.size()) & kWholeHash;
}

IndexHash hashOfKey(KeyView key)
{
    const IndexHash payment = hashOfId(key.paymentNo);
    IndexHash rest = XXH3_64bits_withSeed(key.channel.data(), key.channel.size(), payment);
    if (key.isRefund())
        rest = XXH3_64bits_withSeed(key.refundNo.data(), key.refundNo.size(), rest);
    return (payment & kPaymentPart) | (rest & kWholeHash & ~kPaymentPart);
}

} // namespace fenhao
