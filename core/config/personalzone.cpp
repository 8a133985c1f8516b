#include "core/config/personalzone.h"

#include "core/base/zone.h"

#include <QTimeZone>

#include <ranges>

namespace fenhao {
namespace {

bool isUniversal(std::string_view zone)
{
    return zone.ends_with("UTC") || zone.ends_with("GMT") || zone.ends_with("Universal") || !Zone::exists(zone);
}

} // namespace

std::string personalZone(const Config &config)
{
    if (std::string system = QTimeZone::systemTimeZoneId().toStdString(); !isUniversal(system))
        return system;
    for (const ChannelConfig &channel : config.channels | std::views::values) {
        if (!isUniversal(channel.timeZone))
            return channel.timeZone;
    }
    return config.timeZone();
}

} // namespace fenhao
