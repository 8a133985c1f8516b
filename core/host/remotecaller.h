#pragma once

#include <QString>

#include <string>

namespace fenhao {

/// What the owner of a server's computer lets its clients do with that computer. It is set when the server is started,
/// so no call can change it.
struct Allowances
{
    /// An administrator may set up and try any feed, source or webhook, and so have any file read and any secret sent.
    bool anyConnection = false;
    /// Archives are written here, and nowhere if it is empty.
    QString archiveFolder{};
};

/// Who a request to a server came from.
struct RemoteCaller
{
    /// It is empty for a stranger.
    std::string token;
    QString address;
    Allowances allowed{};
};

} // namespace fenhao
