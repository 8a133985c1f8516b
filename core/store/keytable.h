#pragma once

#include "core/store/keyrow.h"
#include "core/store/page.h"

#include <functional>

namespace fenhao {

class Database;
class Ledger;

enum class Direction : std::uint8_t { Any, Long, Short };

/// Empty members allow anything.
struct KeyFilter
{
    Scope scope{};
    EnumSet<Stage> stages{};
    EnumSet<Verdict> verdicts{};
    Direction direction = Direction::Any;
    SideSet awaited{};
    std::optional<int> attempts{};
    bool onlyLate = false;
    bool onlyUnconfirmed = false;
    /// Part of a payment, refund or order number.
    std::string text{};
};

class KeyTable
{
public:
    KeyTable(Database &database, Ledger &ledger)
        : m_database(database)
        , m_ledger(ledger)
    {}

    std::optional<KeyRow> find(KeyView key);

    /// Stores or drops the row as it needs, and moves the key in the tallies. `before` is empty for a new key.
    void replace(const std::optional<KeyRow> &before, KeyRow after);

    /// Watched keys whose TTL began before `cutoff`, oldest first.
    std::vector<KeyRow> watchedBefore(std::string_view channel, SideSet awaited, bool unconfirmed, Instant cutoff,
                                      int limit);
    /// Keys whose next try has come and that are not yet ready to be asked about.
    std::vector<KeyRow> timedOut(Instant now, int limit);
    /// Keys that are ready to be asked about: the most urgent, then the largest, first.
    std::vector<KeyRow> ready(std::string_view channel, SideSet awaited, int limit);
    /// Puts every ready key back on its timer, for when the sources may have changed.
    void unready();

    std::int64_t size();
    /// How many keys in recheck have used each number of attempts.
    std::vector<std::int64_t> countByAttempts(const Scope &scope);
    Page<KeyRow> page(const KeyFilter &filter, const PageRequest &request);
    /// In order of payment number.
    void forEach(const std::function<void(const KeyRow &)> &visit);

private:
    Database &m_database;
    Ledger &m_ledger;
};

} // namespace fenhao
