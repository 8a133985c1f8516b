#pragma once

#include "core/model/event.h"
#include "core/store/records/recordset.h"

#include <limits>
#include <map>

namespace fenhao {

class Database;

/// The waiting keys that have no row. When one side is missing for hours, or an export comes before its bill, millions
/// of keys wait with one record each. All that a row would say follows from that record, so such a key is only a bit
/// under the record's number, which is also the id that its row will have. KeyTable hides the difference.
///
/// Changes are made in memory, inside a write transaction, and stored at its end.
class UnlistedTable
{
public:
    explicit UnlistedTable(Database &database)
        : m_database(database)
    {}

    /// Reads these spans, so that add() and remove() need no database for them until the transaction
    /// ends, and can run on another thread.
    void load(std::int64_t firstSpan, std::int64_t lastSpan);
    void add(RecordNo record, const Event &event, Instant arrived);
    /// Returns whether the record's key was unlisted.
    bool remove(RecordNo record);
    void flush();
    void forget() { m_spans.clear(); }
    /// Moves back to `now` any later time at which keys began to wait.
    void rewind(Instant now);

    bool contains(RecordNo record);
    /// Returns the records in the spans that these lie in, or in every span.
    RecordSet around(RecordNo first = 0, RecordNo last = std::numeric_limits<RecordNo>::max());
    std::map<std::string, std::int64_t> countByChannel();
    bool isEmpty();
    /// None of the channel's keys that wait with a record of `side` began to wait before this.
    std::optional<Instant> earliest(std::string_view channel, Side side);
    /// Returns the records of the span that has waited longest, if any of it may have begun to wait before `cutoff`.
    std::vector<RecordNo> oldest(std::string_view channel, Side side, Instant cutoff = Instant::max());

private:
    struct Part
    {
        std::string channel;
        Side side = Side::Business;
        Instant earliest = Instant::max();
        SpanBits bits{};
        bool changed = false;
    };

    std::vector<Part> read(std::int64_t span);
    std::vector<Part> &loaded(std::int64_t span);

    Database &m_database;
    std::unordered_map<std::int64_t, std::vector<Part>> m_spans;
};

} // namespace fenhao
