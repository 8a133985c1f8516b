#pragma once

#include "core/formats/rejection.h"
#include "core/store/journalblock.h"
#include "core/store/page.h"

namespace fenhao {

class Database;

struct QuarantineRow
{
    RecordNo record = 0;
    std::string feed;
    QString location;
    std::int64_t line = 0;
    Instant receivedAt;
    Rejection rejection;
    /// Lists leave it empty.
    std::string raw;
};

/// Empty members allow anything.
struct QuarantineFilter
{
    std::string channel{};
    std::string feed{};
    std::string text{};
};

class QuarantineTable
{
public:
    explicit QuarantineTable(Database &database)
        : m_database(database)
    {}

    void add(const QuarantineRow &row);

    std::optional<QuarantineRow> find(RecordNo record);
    std::vector<QuarantineRow> forPayment(std::string_view paymentNo);
    std::int64_t size();
    Page<QuarantineRow> page(const QuarantineFilter &filter, const PageRequest &request);

private:
    Database &m_database;
};

} // namespace fenhao
