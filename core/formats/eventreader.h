#pragma once

#include "core/formats/jsonrecord.h"
#include "core/formats/origin.h"
#include "core/formats/rowreader.h"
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

    /// Of the last event.
    RowChange lastChange() const { return m_lastChange; }

    /// What the rows read from `origin` since the last call add up to, for proving a bill.
    ControlSums takeSums(const Origin &origin);

private:
    RowReader &rowsOf(const Origin &origin);

    RuleBook m_rules;
    /// By the layout's text.
    std::map<std::string, std::unique_ptr<RowReader>> m_rows;
    decltype(m_rows)::value_type *m_lastRows = nullptr;
    JsonRecordParser m_json;
    RowChange m_lastChange = RowChange::None;
};

} // namespace fenhao
