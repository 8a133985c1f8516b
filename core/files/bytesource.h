#pragma once

#include <QtGlobal>

#include <string>

namespace fenhao {

/// Bytes that are read once, from start to end. Throws Failure.
class ByteSource
{
public:
    ByteSource() = default;
    virtual ~ByteSource() = default;
    Q_DISABLE_COPY_MOVE(ByteSource)

    /// Appends about `wanted` bytes, and returns false once there are no more.
    virtual bool appendTo(std::string &bytes, std::size_t wanted) = 0;
};

} // namespace fenhao
