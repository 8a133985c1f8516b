#pragma once

#include "core/api/values/audit.h"
#include "core/api/values/chargeback.h"
#include "core/api/values/daykey.h"

#include <QStringList>

#include <set>
#include <span>

namespace fenhao {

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

} // namespace fenhao
