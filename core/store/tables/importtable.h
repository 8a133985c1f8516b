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
