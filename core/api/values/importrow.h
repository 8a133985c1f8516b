#pragma once

#include "core/api/values/audit.h"
#include "core/api/values/chargeback.h"
#include "core/api/values/daykey.h"
#include "core/api/values/statement.h"

#include <QStringList>

#include <set>
#include <span>

namespace fenhao {

/// How much of a day a file covers. A file whose days are in another time zone covers the end of one day and the start
/// of the next.
enum class Extent : std::uint8_t { Whole, Start, End };
constexpr auto namesOf(Extent)
{
    return names("whole", "start", "end");
}

/// States that an import holds one side's records of a day, or a part of them.
struct Coverage
{
    DayKey day;
    Side side = Side::Channel;
    std::int64_t importId = 0;
    Extent extent = Extent::Whole;
};

/// Returns the days for which these files, alone or together, have all of the side's records.
std::set<DayKey> wholeDays(std::span<const Coverage> coverage, Side side);

/// The rows of a file that are not events: chargebacks, and rows that belong to no order, summed by type and currency.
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

/// A bill or an export that was imported. A person's declaration that a day had no trades is also one, with no path.
struct ImportRow
{
    std::int64_t id = 0;
    QString path;
    std::string sha256;
    std::string identity;
    std::string format;
    /// Whether the file's rows were checked against the totals in its trailer.
    bool proved = false;
    EnumSet<Kind> kinds = kBothKinds;
    std::int64_t records = 0;
    AuditStamp act;
    QStringList notes;

    std::vector<Coverage> coverage;
    /// The merchant numbers that it names.
    std::set<std::string> accounts;
    /// This is the id of the withdrawal that took the file back, after which it no longer counts.
    std::optional<std::int64_t> withdrawal;
    /// A held file awaits a second person, and counts for nothing until then.
    bool held = false;
    OtherRows others;
    /// A file that has only statements covers no days of trades.
    std::vector<Statement> statements;
    /// Its rows that are in quarantine, and have been neither retried nor dismissed.
    std::int64_t quarantined = 0;

    /// Returns the coverage as the audit log records it.
    std::string describeCoverage() const;
};

} // namespace fenhao
