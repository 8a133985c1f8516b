#pragma once

#include "core/base/instant.h"

#include <QDateTime>
#include <QTimeZone>

namespace fenhao {

/// Returns the instant as a clock shows it that is `offset` ahead of UTC.
inline QDateTime toDateTime(Instant instant, std::chrono::seconds offset = {})
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    return QDateTime::fromMSecsSinceEpoch(toMillis(instant), QTimeZone::fromDurationAheadOfUtc(offset));
#else
    return QDateTime::fromMSecsSinceEpoch(toMillis(instant), Qt::OffsetFromUTC, static_cast<int>(offset.count()));
#endif
}

} // namespace fenhao
