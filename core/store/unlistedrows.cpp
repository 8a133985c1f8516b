#include "core/store/unlistedrows.h"

#include "core/store/workspace.h"

namespace fenhao {

KeyRow rowOf(KeyView key, const Judgement &judgement, const Calendar &calendar)
{
    KeyRow row;
    row.key = Key::copyOf(key);
    row.orderNo = judgement.orderNo();
    row.day = calendar.dayOf(judgement.time);
    row.time = judgement.time;
    row.outcome = judgement.outcome;
    return row;
}

KeyRow unlistedRowOf(const Event &event, RecordNo record, Instant arrived, const RuleBook &rules)
{
    const ChannelConfig &channel = rules.channel(event.key.channel);
    KeyRow row = rowOf(event.key, judge({&event, 1}, channel), rules.calendar(channel));
    row.id = row.lastRecord = record;
    row.stage = Stage::Waiting;
    row.progress = {.arrived = arrived, .since = std::min(event.time, arrived), .watched = true};
    return row;
}

KeyRow UnlistedRows::rowAt(RecordNo record)
{
    if (std::pair version(m_workspace.state().appliedConfig, m_workspace.amending().lags()); version != m_version) {
        m_rules.emplace(m_workspace.configs().followed());
        m_version = std::move(version);
    }
    KeyRow row;
    m_reader.visit(record, [&](const StoredRecord &stored) {
        row = unlistedRowOf(stored.indexedEvent(m_workspace.database()), record, stored.origin.receivedAt, *m_rules);
    });
    return row;
}

} // namespace fenhao
