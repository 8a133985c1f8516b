#include "core/api/values/daykey.h"

#include "core/base/timetext.h"

namespace fenhao {

std::string DayKey::subject() const
{
    return "day " + formatDay(day) + ' ' + channel;
}

} // namespace fenhao
