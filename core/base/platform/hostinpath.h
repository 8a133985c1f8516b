#pragma once

#include <QString>

namespace fenhao {

/// Whether the path itself names a computer, as `//host/share` does on Windows. Merely looking for such a file signs
/// the user in to that computer, so a path of this kind is never followed out of a workspace, which anyone may have
/// made. A mapped drive names no computer: the user chose where it leads.
bool namesAHost(const QString &path);

} // namespace fenhao
