#pragma once

#include "core/formats/config.h"
#include "core/formats/zone.h"

namespace fenhao {

/// A configuration with its time zones ready for use. One thread at a time; each thread has its own.
class RuleBook
{
public:
    explicit RuleBook(Config config)
        : m_config(std::move(config))
    {}

    const Config &config() const { return m_config; }
    const ChannelConfig &channel(std::string_view name) const { return m_config.channel(name); }

    const Zone &zone(const ChannelConfig &channel) const
    {
        return m_zones.try_emplace(channel.timeZone, channel.timeZone).first->second;
    }

private:
    Config m_config;
    mutable std::map<std::string, Zone> m_zones;
};

} // namespace fenhao
