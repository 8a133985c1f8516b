#pragma once

#include "core/api/values/month.h"

#include <span>

namespace fenhao {

class Database;

/// Stores every voucher that was exported, so that none is exported twice.
class VoucherTable
{
public:
    explicit VoucherTable(Database &database)
        : m_database(database)
    {}

    static std::string digestOf(std::span<const Voucher> vouchers);

    /// Returns the export's number.
    std::int64_t add(const Scope &scope, std::span<const Voucher> vouchers, const AuditStamp &act);
    /// Returns the oldest first.
    std::vector<VoucherExport> exports();
    std::vector<Voucher> ofExport(std::int64_t id);

private:
    Database &m_database;
};

} // namespace fenhao
