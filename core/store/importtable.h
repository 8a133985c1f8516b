#pragma once

#include "core/formats/rejection.h"
#include "core/store/auditlog.h"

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

/// One side's record of a day is in this import, or part of it is.
struct Coverage
{
    DayKey day;
    Side side = Side::Channel;
    std::int64_t importId = 0;
};

/// Rows that belong to no order, by type and currency.
struct OtherRows
{
    struct Sum
    {
        std::int64_t rows = 0;
        Minor amount = 0;
    };

    std::map<std::pair<std::string, Currency>, Sum> sums;

    void add(const Rejection &row)
    {
        Sum &sum = sums[{row.excerpt, row.amount.currency}];
        ++sum.rows;
        sum.amount += row.amount.minor;
    }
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
    Act act;
    QStringList notes;

    std::vector<Coverage> coverage;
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
    std::int64_t begin(const Act &act);
    /// From now on its rows count.
    void complete(const ImportRow &row);
    void abandon(std::int64_t id);
    void addOthers(std::int64_t id, const OtherRows &others);

    ImportRow read(std::int64_t id);
    std::optional<std::int64_t> findSame(const std::string &identity);
    std::vector<std::int64_t> wholeIds();
    /// Of one channel, or of all.
    std::vector<Coverage> coverage(const std::string &channel = {});
    std::vector<Coverage> coverage(const DayKey &day);

private:
    OtherRows others(std::int64_t id);

    Database &m_database;
};

} // namespace fenhao
