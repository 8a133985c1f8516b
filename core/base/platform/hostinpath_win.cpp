#include "core/base/platform/hostinpath.h"

namespace fenhao {

bool namesAHost(const QString &path)
{
    // Besides `//host/share`, Windows takes its kernel's spelling of the same path, which starts with a slash and `??`.
    const QString start = path.left(3).replace(u'\\', u'/');
    return start.startsWith(u"//") || start == u"/??";
}

} // namespace fenhao
