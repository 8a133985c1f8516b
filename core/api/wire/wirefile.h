#pragma once

#include "core/api/values/clientfile.h"

#include <functional>

namespace fenhao {

/// One of the client's files, as a call names it.
struct WireFile
{
    enum class Way : std::uint8_t { Upload, Download, NewDownload };

    Way way = Way::Upload;
    QString path;
};

/// A server is told of each file that a call names, in order, and says where the host's copy is.
using PlaceFile = std::function<void(ClientFile &)>;

} // namespace fenhao
