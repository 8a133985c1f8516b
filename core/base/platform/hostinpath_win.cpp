#include "core/base/platform/hostinpath.h"

namespace fenhao {

bool namesAHost(const QString &path)
{
    // The second form is the kernel's own, which reaches shares too.
    const QString start = path.left(3).replace(u'\\', u'/');
    return start.startsWith(u"//") || start == u"/??";
}

} // namespace fenhao
