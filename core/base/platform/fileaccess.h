#pragma once

#include <QFileDevice>
#include <QString>

namespace fenhao {

/// The permissions for a file of Fenhao's at this path, since such files hold payers' details and the
/// revenue. They are the owner's alone, unless its folder is set up for sharing, with the setgid bit or a default ACL.
/// The group then gets as much as it has on the folder.
QFileDevice::Permissions permissionsFor(const QString &path);

} // namespace fenhao
