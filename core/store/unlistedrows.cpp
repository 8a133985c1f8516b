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
    KeyRow row = rowOf(event.key, judge({&event, 1}, channel.compare), rules.calendar(channel));
    row.id = row.lastRecord = record;
    row.stage = Stage::Waiting;
    row.progress = {.arrived = arrived, .since = std::min(event.time, arrived), .watched = true};
    return row;
}

KeyRow UnlistedRows::rowAt(RecordNo record)
{
    if (const std::int64_t version = m_workspace.state().appliedConfig; version != m_configVersion) {
        m_rules.emplace(m_workspace.configs().read(version));
        m_configVersion = version;
    }
    KeyRow row;
    m_reader.visit(record, [&](const StoredRecord &stored) {
        const Event *event = stored.event ? &*stored.event : stored.withdrawn;
        if (event == nullptr)
            m_workspace.database().refuse(Database::tr("record %1 no longer reads as an event: %2")
                                              .arg(QString::number(record), stored.event.error().describe()));
        row = unlistedRowOf(*event, record, stored.origin.receivedAt, *m_rules);
    });
    return row;
}

} // namespace fenhao
