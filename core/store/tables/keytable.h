#pragma once

#include "core/api/values/keyrow.h"
#include "core/api/values/page.h"

#include <functional>
#include <span>
#include <unordered_set>

namespace fenhao {

class Database;
class TotalsTable;

class KeyTable
{
public:
    KeyTable(Database &database, TotalsTable &totalsTable)
        : m_database(database)
        , m_totalsTable(totalsTable)
    {}

    std::optional<KeyRow> find(KeyView key);
    /// For those who know the key's records, one of whose numbers is the id of its row. Others' do no harm.
    std::optional<KeyRow> find(KeyView key, std::span<const RecordNo> records);
    /// The same row's id, or zero.
    std::int64_t idOf(KeyView key, std::span<const RecordNo> records);

    /// Stores or drops the row as it needs, and moves the key in the tallies. `before` is empty for a new key.
    /// Returns the row's id, or zero if there is no row.
    std::int64_t replace(const std::optional<KeyRow> &before, KeyRow after);
    /// Takes the key out of the tallies, and drops its row if it has one.
    void remove(const KeyRow &row);

    /// The same for a stored key of which only the stage and the progress have changed, which spares its other indexes.
    void advance(const KeyRow &before, const KeyRow &after);

    /// Watched keys whose TTL began before `cutoff`, oldest first.
    std::vector<KeyRow> watchedBefore(std::string_view channel, SideSet awaited, bool unconfirmed, Instant cutoff,
                                      int limit);
    /// Keys whose next try has come and that are not yet ready to be asked about.
    std::vector<KeyRow> timedOut(Instant now, int limit);
    /// Keys that are ready to be asked about: the most urgent, then the largest, first, but for those with these ids.
    std::vector<KeyRow> ready(std::string_view channel, SideSet awaited, int limit,
                              const std::unordered_set<std::int64_t> &except);
    /// Keys whose next try is after `now`, in the order of their ids from just after `afterId`.
    std::vector<KeyRow> timedAfter(Instant now, std::int64_t afterId, int limit);
    /// The clock was set back: no key began to wait after `now`.
    void rewind(Instant now);
    /// Puts every ready key back on its timer, for when the sources may have changed.
    void unready();

    std::int64_t size();
    /// How many keys in recheck have used each number of attempts.
    std::vector<std::int64_t> countByAttempts(const Scope &scope);
    Page<KeyRow> page(const KeyFilter &filter, const PageRequest &request);
    /// In order of time.
    void forEach(const Scope &scope, Stage stage, const std::function<void(const KeyRow &)> &visit);
    /// In order of payment number.
    void forEach(const std::function<void(const KeyRow &)> &visit);

private:
    Database &m_database;
    TotalsTable &m_totalsTable;
};

} // namespace fenhao
