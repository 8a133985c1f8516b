#pragma once

#include "core/api/values/rejection.h"
#include "core/store/tables/auditlog.h"
#include "core/store/tables/chargebacktable.h"

#include <set>

namespace fenhao {

/// A channel's day.
struct DayKey
{
    std::string channel;
    Day day;

    /// In the audit log.
    std::string subject() const;
    auto operator<=>(const DayKey &) const = default;
};

/// How much of a day a file has. One whose days run on another clock has the end of one day and the start of the next.
enum class Extent : std::uint8_t { Whole, Start, End };

constexpr auto namesOf(Extent)
{
    return names("whole", "start", "end");
}

/// One side's record of a day is in this import, or part of it is.
struct Coverage
{
    DayKey day;
    Side side = Side::Channel;
    std::int64_t importId = 0;
    Extent extent = Extent::Whole;
};

/// The days of which these files, alone or together, have all of a side's records.
std::set<DayKey> wholeDays(std::span<const Coverage> coverage, Side side);

/// Rows that are no events: those that belong to no order, by type and currency, and chargebacks.
struct OtherRows
{
    struct Sum
    {
        std::int64_t rows = 0;
        Minor amount = 0;
    };

    std::map<std::pair<std::string, Currency>, Sum> sums;

    Chargebacks chargebacks;

    bool empty() const { return sums.empty() && chargebacks.empty(); }
    /// A `sign` of -1 takes the row out again.
    void add(const Rejection &row, int sign = 1);
    std::map<std::pair<std::string, Currency>, Sum> chargebackSums() const;
};

/// A bill or an export that was imported, or a person's word that a day had no trades, which has no path.
struct ImportRow
{
    std::int64_t id = 0;
    QString path;
    std::string sha256;
    std::string identity;
    std::string format;
    /// Against a trailer.
    bool proved = false;
    EnumSet<Kind> kinds = kBothKinds;
    std::int64_t records = 0;
    AuditStamp act;
    QStringList notes;

    std::vector<Coverage> coverage;
    /// The merchant numbers that it names.
    std::set<std::string> accounts;
    /// Set once it counts for nothing.
    std::optional<std::int64_t> withdrawal;
    /// It awaits a second person, and counts for nothing until then.
    bool held = false;
    OtherRows others;
    /// Its rows that are in quarantine, and have been neither retried nor dismissed.
    std::int64_t quarantined = 0;

    /// In the audit log.
    std::string describeCoverage() const;
};

class ImportTable
{
public:
    explicit ImportTable(Database &database)
        : m_database(database)
    {}

    /// Gives an id under which rows can be put in the inbox. Also clears away what a crash left long ago.
    std::int64_t begin(const AuditStamp &act);
    /// From now on its rows count, unless it is held.
    void complete(const ImportRow &row);
    /// Makes a held one count, as of `now`.
    void release(std::int64_t id, Instant now);
    void dropHeld(std::int64_t id);
    std::optional<std::int64_t> findHeld(const std::string &identity);
    void abandon(std::int64_t id);
    void addOthers(std::int64_t id, const OtherRows &others);

    ImportRow read(std::int64_t id);
    /// Withdrawn ones too.
    std::vector<std::int64_t> wholeIds();
    std::vector<std::int64_t> withdrawnFrom(const DayKey &day);
    void withdraw(std::int64_t id, std::int64_t withdrawal);
    void setAccounts(std::int64_t id, const std::set<std::string> &accounts);

    // The rest leave out what was withdrawn.

    std::vector<std::int64_t> withDigest(const std::string &sha256);
    std::vector<std::int64_t> withRecords(std::int64_t records);
    /// Those of each channel's first bill that names any.
    std::map<std::string, std::set<std::string>> learnedAccounts();
    /// Of one channel, or of all.
    std::vector<Coverage> coverage(const std::string &channel = {});
    std::vector<Coverage> coverage(const DayKey &day);

private:
    OtherRows others(std::int64_t id);

    Database &m_database;
};

} // namespace fenhao
