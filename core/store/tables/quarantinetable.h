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
    /// Returns up to 100 open rows with this payment number.
    std::vector<QuarantineRow> forPayment(std::string_view paymentNo);
    std::int64_t count(const QuarantineFilter &filter = {});
    /// Counts an import's quarantined rows that have been retried.
    std::int64_t retriedOf(std::int64_t importId);
    /// Whether a row of the file that was never taken in is this payment's, or is too broken to say whose it is.
    bool mayHide(std::int64_t importId, std::string_view paymentNo);
    /// The records that are valid events but were not matched, because an archive was unreadable or there were too many
    /// channels.
    std::set<RecordNo> turnedAway();
    void forEach(const QuarantineFilter &filter, const std::function<void(const QuarantineRow &)> &visit);
    /// Returns up to `limit` matching record numbers above `after`, in ascending order.
    std::vector<RecordNo> records(const QuarantineFilter &filter, RecordNo after, int limit);
    Page<QuarantineRow> page(const QuarantineFilter &filter, const PageRequest &request);

private:
    Database &m_database;
};

} // namespace fenhao
