#pragma once

#include "core/base/instant.h"

#include <QString>

#include <optional>

namespace fenhao {

/// Reads a length of time such as `11 h`, `1 h 30 min` or `15分钟`. A number with no unit is refused, unless it is
/// zero.
std::optional<Duration> parseTypedDuration(const QString &text);

/// Writes a length of time exactly, in a form that parseTypedDuration() reads.
QString formatTypedDuration(Duration duration);

} // namespace fenhao
