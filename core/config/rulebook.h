#pragma once

#include "core/config/calendar.h"
#include "core/config/rulehistory.h"

namespace fenhao {

/// A configuration with its calendars ready for use. One thread at a time; each thread has its own.
class RuleBook
{
public:
    explicit RuleBook(Config config)
        : m_config(std::move(config))
    {}
    ~RuleBook() = default;
    Q_DISABLE_COPY_MOVE(RuleBook)

    const Config &config() const { return m_config; }
    const ChannelConfig &channel(std::string_view name) const { return m_config.channel(name); }

    /// `channel` must come from this book's channel(), since calendars are cached by its address.
    const Calendar &calendar(const ChannelConfig &channel) const
    {
        return m_calendars.try_emplace(&channel, channel).first->second;
    }

private:
    Config m_config;
    mutable std::map<const ChannelConfig *, Calendar> m_calendars;
};

} // namespace fenhao
