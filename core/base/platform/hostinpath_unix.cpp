#include "core/base/platform/hostinpath.h"

namespace fenhao {

bool namesAHost(const QString & /*path*/)
{
    return false;
}

} // namespace fenhao
