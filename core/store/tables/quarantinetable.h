#pragma once

#include "core/api/values/page.h"
#include "core/api/values/quarantinerow.h"
#include "core/api/values/rejection.h"
#include "core/store/records/recordblock.h"

#include <functional>
#include <set>

namespace fenhao {

class Database;

class QuarantineTable
{
public:
    explicit QuarantineTable(Database &database)
        : m_database(database)
    {}

    void save(const QuarantineRow &row);
    std::optional<QuarantineRow> find(RecordNo record);
    /// The open ones.
    std::vector<QuarantineRow> forPayment(std::string_view paymentNo);
    std::int64_t count(const QuarantineFilter &filter = {});
    /// How many of an import's rows have been taken in after all.
    std::int64_t retriedOf(std::int64_t importId);
    /// Whether a row of the file that was never taken in is this payment's, or is too broken to say whose it is.
    bool mayHide(std::int64_t importId, std::string_view paymentNo);
    /// The records that do read as events, but took no part: an archive was away, or there were too many channels.
    std::set<RecordNo> turnedAway();
    void forEach(const QuarantineFilter &filter, const std::function<void(const QuarantineRow &)> &visit);
    /// In order, and after the record `after`.
    std::vector<RecordNo> records(const QuarantineFilter &filter, RecordNo after, int limit);
    Page<QuarantineRow> page(const QuarantineFilter &filter, const PageRequest &request);

private:
    Database &m_database;
};

} // namespace fenhao
