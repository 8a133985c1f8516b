#pragma once

#include "core/api/values/daykey.h"
#include "core/api/values/importrow.h"
#include "core/api/values/rejection.h"
#include "core/store/tables/auditlog.h"
#include "core/store/tables/chargebacktable.h"

#include <set>

namespace fenhao {

class ImportTable
{
public:
    explicit ImportTable(Database &database)
        : m_database(database)
    {}

    /// Starts an import, and returns the id under which its rows go into the inbox. Also deletes imports left
    /// unfinished for over a day.
    std::int64_t begin(const AuditStamp &act);
    /// Marks the import as complete, so that the engine takes its rows, unless it is held for approval.
    void complete(const ImportRow &row);
    /// Releases a held import to the engine, and dates it `now`.
    void release(std::int64_t id, Instant now);
    void dropHeld(std::int64_t id);
    std::optional<std::int64_t> findHeld(const std::string &identity);
    void abandon(std::int64_t id);
    void addOthers(std::int64_t id, const OtherRows &others);

    ImportRow read(std::int64_t id);
    /// The ids of the imports that are complete and not held, including withdrawn ones.
    std::vector<std::int64_t> wholeIds();
    std::vector<std::int64_t> withdrawnFrom(const DayKey &day);
    void withdraw(std::int64_t id, std::int64_t withdrawal);
    void setAccounts(std::int64_t id, const std::set<std::string> &accounts);

    // The queries below leave out withdrawn imports.

    std::vector<std::int64_t> withDigest(const std::string &sha256);
    std::vector<std::int64_t> withRecords(std::int64_t records);
    /// For each channel, the merchant accounts of its first bill that names any.
    std::map<std::string, std::set<std::string>> learnedAccounts();
    /// The days that imports cover, for one channel or, if `channel` is empty, for all.
    std::vector<Coverage> coverage(const std::string &channel = {});
    std::vector<Coverage> coverage(const DayKey &day);

private:
    OtherRows others(std::int64_t id);

    Database &m_database;
};

} // namespace fenhao
