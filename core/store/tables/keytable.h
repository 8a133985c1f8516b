#pragma once

#include "core/api/values/keyrow.h"
#include "core/api/values/listquery.h"
#include "core/api/values/page.h"
#include "core/store/records/recordset.h"

#include <functional>
#include <span>
#include <unordered_set>

namespace fenhao {

class Database;
class TotalsTable;
class UnlistedRows;
class UnlistedTable;

/// The keys that did not match exactly and promptly. A key in UnlistedTable is found and changed like any other, and
/// has a row afterwards. Only page(), sum() and the queues of rechecks leave those keys out.
class KeyTable
{
public:
    KeyTable(Database &database, TotalsTable &totalsTable, UnlistedTable &unlisted, UnlistedRows &unlistedRows)
        : m_database(database)
        , m_totalsTable(totalsTable)
        , m_unlisted(unlisted)
        , m_unlistedRows(unlistedRows)
    {}

    std::optional<KeyRow> find(KeyView key);
    /// Finds the row without searching the index, given the key's record numbers, one of which is the row's id.
    /// `records` may also include other keys' records.
    std::optional<KeyRow> find(KeyView key, std::span<const RecordNo> records);
    /// Returns the id of the row that find() would give, or zero if there is none.
    std::int64_t idOf(KeyView key, std::span<const RecordNo> records);

    /// Returns the ids of the rows that lie among these records, which are in ascending order, or of all from one on.
    RecordSet idsAround(std::span<const RecordNo> records);
    RecordSet idsFrom(RecordNo first);
    /// Returns the keys with a row whose times are the latest before `until`, at least `count` of them if there are so
    /// many, and all that share the earliest of those times. None is from before `from`.
    std::vector<std::pair<Instant, Key>> latestBefore(Instant from, Instant until, std::int64_t count);

    /// Gives rows to unlisted keys. None began to wait later than `now`, though a clock that was set back may say so.
    void list(std::span<const RecordNo> records, Instant now);
    std::int64_t countUnlisted(const Scope &scope);
    void forEachUnlisted(const std::function<void(const KeyRow &)> &visit);
    /// Returns when the watched key that has waited longest began to, or an earlier time if it may be unlisted.
    std::optional<Instant> earliestWatched(std::string_view channel, SideSet awaited);

    /// Stores the key's row, or drops it if the key no longer needs one, and updates the tallies. `before` is empty for
    /// a new key. Returns the row's id, or zero if there is no row.
    std::int64_t replace(const std::optional<KeyRow> &before, KeyRow after);
    /// Takes the key out of the tallies, and drops its row if it has one.
    void remove(const KeyRow &row);

    /// A cheaper replace() for a stored key of which only the stage and the progress have changed. It leaves the
    /// indexes on other columns untouched.
    void advance(const KeyRow &before, const KeyRow &after);

    /// Watched keys whose TTL began before `cutoff`, oldest first.
    std::vector<KeyRow> watchedBefore(std::string_view channel, SideSet awaited, bool unconfirmed, Instant cutoff,
                                      int limit);
    /// Keys whose next try has come and that are not yet ready to be asked about.
    std::vector<KeyRow> timedOut(Instant now, int limit);
    /// Keys that are ready for a recheck, by urgency and then by amount at risk, highest first. Rows whose ids are in
    /// `except` are skipped.
    std::vector<KeyRow> ready(std::string_view channel, SideSet awaited, int limit,
                              const std::unordered_set<std::int64_t> &except);
    /// Keys whose next try is after `now`, in the order of their ids from just after `afterId`.
    std::vector<KeyRow> timedAfter(Instant now, std::int64_t afterId, int limit);
    /// Moves back to `now` any later time at which a key arrived or began to wait, after the clock was set back.
    void rewind(Instant now);
    /// Puts every ready key back on its timer, for when the sources may have changed.
    void unready();

    std::int64_t size();
    /// How many keys in recheck have used each number of attempts.
    std::vector<std::int64_t> countByAttempts(const Scope &scope);
    Page<KeyRow> page(const KeyFilter &filter, const PageRequest &request);
    /// Adds up the column that the list is about: the amounts that wait, what is at risk in rechecks, or the deltas.
    Amounts sum(const KeyList &list);
    /// Visits the keys in a stage: those with a row in order of time, and then the unlisted ones.
    void forEach(const Scope &scope, Stage stage, const std::function<void(const KeyRow &)> &visit);
    /// Visits every key: those with a row in order of payment number, and then the unlisted ones.
    void forEach(const std::function<void(const KeyRow &)> &visit);

private:
    void drop(std::int64_t id);

    Database &m_database;
    TotalsTable &m_totalsTable;
    UnlistedTable &m_unlisted;
    UnlistedRows &m_unlistedRows;
};

} // namespace fenhao
