#pragma once

#include "core/formats/jsonrecord.h"
#include "core/formats/origin.h"
#include "core/formats/rulebook.h"

namespace fenhao {

/// Turns raw records into valid events under one configuration. One thread at a time.
class EventReader
{
public:
    explicit EventReader(Config config)
        : m_rules(std::move(config))
    {}

    /// The event borrows from this reader and from `origin`, until the next call.
    tl::expected<Event, Rejection> read(const RawRecord &record, const Origin &origin);

private:
    RuleBook m_rules;
    JsonRecordParser m_json;
};

} // namespace fenhao
