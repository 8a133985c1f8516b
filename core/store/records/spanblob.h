#pragma once

#include "core/store/records/recordset.h"
#include "core/store/sqlite/database.h"

#include <cstring>

namespace fenhao {

inline SpanBits takeSpanBits(SqlStatement &row)
{
    SpanBits bits;
    const std::string_view bytes = row.take<Blob>().bytes;
    if (bytes.size() != bits.bytes.size())
        row.refuseValue(bytes);
    std::memcpy(bits.bytes.data(), bytes.data(), bytes.size());
    return bits;
}

inline Blob blobOf(const SpanBits &bits)
{
    return {{reinterpret_cast<const char *>(bits.bytes.data()), bits.bytes.size()}};
}

} // namespace fenhao
