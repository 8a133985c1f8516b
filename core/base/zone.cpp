#include "core/base/zone.h"

#include "core/base/datetime.h"

namespace fenhao {

using namespace std::chrono_literals;

Zone::Zone(std::string_view name)
    : m_zone(QByteArray(name.data(), std::ssize(name)))
{}

bool Zone::exists(std::string_view name)
{
    return !name.empty() && Zone(name).m_zone.isValid();
}

Duration Zone::offsetAt(Instant instant) const
{
    if (instant < m_from || instant >= m_until) {
        const QDateTime moment = toDateTime(instant);
        const QDateTime previous = m_zone.previousTransition(moment.addMSecs(1)).atUtc;
        const QDateTime next = m_zone.nextTransition(moment).atUtc;
        m_offset = std::chrono::seconds(m_zone.offsetFromUtc(moment));
        m_from = previous.isValid() ? fromMillis(previous.toMSecsSinceEpoch()) : instant - 240h;
        m_until = next.isValid() ? fromMillis(next.toMSecsSinceEpoch()) : Instant::max();
    }
    return m_offset;
}

Instant Zone::toInstant(LocalTime reading) const
{
    const Instant asUtc(reading.time_since_epoch());
    if (asUtc - 24h >= m_from && asUtc + 24h < m_until)
        return asUtc - m_offset;
    const Duration before = offsetAt(asUtc - 24h);
    const Duration after = offsetAt(asUtc + 24h);
    const bool changed = before != after && offsetAt(asUtc - before) != before && offsetAt(asUtc - after) == after;
    return asUtc - (changed ? after : before);
}

} // namespace fenhao
