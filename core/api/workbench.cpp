#include "core/api/workbench.h"

#include "core/api/servers.h"

#include <QFileInfo>
#include <QUrl>

namespace fenhao {

QString Workbench::title() const
{
    return isServerAddress(location()) ? QUrl(location()).host() : QFileInfo(location()).completeBaseName();
}

} // namespace fenhao
