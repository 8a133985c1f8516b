#pragma once

#include "core/base/instant.h"
#include "core/base/names.h"
#include "core/model/keyhash.h"
#include "core/store/records/recordset.h"

#include <QString>

#include <optional>

namespace fenhao {

class Database;

/// Old runs of the indexes, which lie in a file beside an archive.
struct Retirement
{
    std::int64_t archive = 0;
    /// Until the engine has let go of the runs, the workspace has them too.
    bool done = false;
    /// Their events are earlier than this, apart from the outliers.
    Instant until;
    /// This is the IndexRun::describe() of the runs.
    std::string runs;
    /// The entries of later runs have not been looked at for bridges.
    std::int64_t seenRun = 0;
};

/// A key is split if it came again with a new time after it was retired, and so is counted twice.
enum class Reunion : std::uint8_t { Unchecked, Held, Split };
constexpr auto namesOf(Reunion)
{
    return names("unchecked", "held", "split");
}

class RetirementTable
{
public:
    explicit RetirementTable(Database &database)
        : m_database(database)
    {}

    /// The newest comes first.
    std::vector<Retirement> all();
    void save(const Retirement &retirement);
    void remove(const Retirement &retirement);

    /// An outlier is the hash of a retired key that has an event later than its Retirement::until. They are in
    /// ascending order.
    std::vector<IndexHash> outliers();
    void addOutlier(IndexHash hash);

    /// A record is bridged if its key or order has entries in an earlier retirement than its own entry is in.
    std::optional<SpanBits> bridgedIn(std::int64_t span);
    RecordSet bridged();
    void addBridged(const RecordSet &records);

    /// Queues the key as unchecked, unless nothing is retired.
    void suspectSplit(IndexHash hash);
    void queue(Reunion state, IndexHash hash);
    bool hasReunions(Reunion state);
    std::vector<IndexHash> take(Reunion state, int most);
    void releaseHeld();

    /// These records of a feed are in the key index although they are repeats, as their key was split when they came.
    RecordSet indexedRepeats();
    void addIndexedRepeat(RecordNo record);

private:
    Database &m_database;
};

} // namespace fenhao
