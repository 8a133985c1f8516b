#include "core/store/tables/unlistedtable.h"

#include "core/store/records/spanblob.h"
#include "core/store/sqlite/database.h"

namespace fenhao {

std::vector<UnlistedTable::Part> UnlistedTable::read(std::int64_t span)
{
    std::vector<Part> parts;
    for (SqlStatement rows =
             m_database.query("SELECT channel, side, earliest_ms, bits FROM unlisted_keys WHERE span = ?", span);
         rows.next();) {
        Part &part = parts.emplace_back();
        rows.read(part.channel, part.side, part.earliest);
        part.bits = takeSpanBits(rows);
    }
    return parts;
}

std::vector<UnlistedTable::Part> &UnlistedTable::loaded(std::int64_t span)
{
    if (const auto found = m_spans.find(span); found != m_spans.end())
        return found->second;
    m_database.assertInTransaction();
    return m_spans[span] = read(span);
}

void UnlistedTable::load(std::int64_t firstSpan, std::int64_t lastSpan)
{
    for (std::int64_t span = firstSpan; span <= lastSpan; ++span)
        loaded(span);
}

void UnlistedTable::add(RecordNo record, const Event &event, Instant arrived)
{
    std::vector<Part> &parts = loaded(SpanBits::spanOf(record));
    const auto found = std::ranges::find_if(
        parts, [&](const Part &own) { return own.side == event.side && own.channel == event.key.channel; });
    Part &part = found != parts.end() ? *found : parts.emplace_back(Part{std::string(event.key.channel), event.side});
    part.bits.insert(record);
    part.earliest = std::min({part.earliest, event.time, arrived});
    part.changed = true;
}

bool UnlistedTable::remove(RecordNo record)
{
    for (Part &part : loaded(SpanBits::spanOf(record))) {
        if (part.bits.contains(record)) {
            part.bits.erase(record);
            part.changed = true;
            return true;
        }
    }
    return false;
}

void UnlistedTable::flush()
{
    for (const auto &[span, parts] : std::exchange(m_spans, {})) {
        for (const Part &part : parts) {
            if (!part.changed)
                continue;

            if (const std::int64_t keys = part.bits.size(); keys > 0)
                m_database.run("REPLACE INTO unlisted_keys VALUES (?, ?, ?, ?, ?, ?)", span, part.channel, part.side,
                               keys, part.earliest, blobOf(part.bits));
            else
                m_database.run("DELETE FROM unlisted_keys WHERE span = ? AND channel = ? AND side = ?", span,
                               part.channel, part.side);
        }
    }
}

void UnlistedTable::rewind(Instant now)
{
    flush();
    m_database.run("UPDATE unlisted_keys SET earliest_ms = ?1 WHERE earliest_ms > ?1", now);
}

bool UnlistedTable::contains(RecordNo record)
{
    const auto has = [record](const Part &part) { return part.bits.contains(record); };
    const auto found = m_spans.find(SpanBits::spanOf(record));
    return found != m_spans.end() ? std::ranges::any_of(found->second, has)
                                  : std::ranges::any_of(read(SpanBits::spanOf(record)), has);
}

RecordSet UnlistedTable::around(RecordNo first, RecordNo last)
{
    flush();
    RecordSet records;
    for (SqlStatement rows = m_database.query("SELECT span, bits FROM unlisted_keys WHERE span BETWEEN ? AND ?",
                                              SpanBits::spanOf(first), SpanBits::spanOf(last));
         rows.next();) {
        const auto span = rows.take<std::int64_t>();
        records.insert(span, takeSpanBits(rows));
    }
    return records;
}

std::map<std::string, std::int64_t> UnlistedTable::countByChannel()
{
    flush();
    std::map<std::string, std::int64_t> counts;
    for (SqlStatement rows = m_database.query("SELECT channel, sum(keys) FROM unlisted_keys GROUP BY 1");
         rows.next();) {
        const auto channel = rows.take<std::string>();
        counts[channel] = rows.take<std::int64_t>();
    }
    return counts;
}

bool UnlistedTable::isEmpty()
{
    flush();
    return !m_database.value<bool>("SELECT 1 FROM unlisted_keys");
}

std::optional<Instant> UnlistedTable::earliest(std::string_view channel, Side side)
{
    flush();
    return m_database.value<std::optional<Instant>>(
        "SELECT min(earliest_ms) FROM unlisted_keys WHERE channel = ? AND side = ?", channel, side);
}

std::vector<RecordNo> UnlistedTable::oldest(std::string_view channel, Side side, Instant cutoff)
{
    flush();
    std::vector<RecordNo> records;
    if (SqlStatement row = m_database.query("SELECT span, bits FROM unlisted_keys INDEXED BY unlisted_by_age "
                                            "WHERE channel = ? AND side = ? AND earliest_ms < ? ORDER BY earliest_ms",
                                            channel, side, cutoff);
        row.next()) {
        const auto span = row.take<std::int64_t>();
        takeSpanBits(row).appendTo(records, span);
    }
    return records;
}

} // namespace fenhao
