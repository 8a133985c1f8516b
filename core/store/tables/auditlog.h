#pragma once

#include "core/api/values/audit.h"
#include "core/api/values/page.h"
#include "core/base/instant.h"
#include "core/base/names.h"
#include "core/store/records/recordblock.h"

#include <QStringList>

#include <functional>
#include <map>
#include <string>

namespace fenhao {

class Database;

/// The log of decisions. Each entry's hash covers the previous entry and the record log's last link, so the chain
/// breaks where an entry or a record is changed, removed or moved.
class AuditLog
{
public:
    explicit AuditLog(Database &database)
        : m_database(database)
    {}

    void append(const AuditEntry &entry);

    std::optional<AuditEntry> find(std::int64_t id);
    std::optional<AuditEntry> latest(std::string_view subject, EnumSet<AuditAction> actions);
    /// about() and forEach() give the oldest entry first.
    std::vector<AuditEntry> about(std::string_view subject);
    void forEach(const AuditFilter &filter, const std::function<void(const AuditEntry &)> &visit);
    Page<AuditEntry> page(const AuditFilter &filter, const PageRequest &request);
    /// The number of the last entry.
    std::int64_t size();
    std::int64_t count(AuditAction action);
    /// Whether such an entry was made once the record log had reached `record`.
    bool hasAnySince(RecordNo record, EnumSet<AuditAction> actions);

    /// An excerpt has one unbroken stretch of entries, plus those for configurations and withdrawals. It is not checked
    /// against the record log.
    enum class Extent : std::uint8_t { Whole, Excerpt };
    /// Says where the chain first breaks, from entry `first` on.
    std::optional<QString> findBreak(Extent extent = Extent::Whole, std::int64_t first = 1);

private:
    Database &m_database;
};

} // namespace fenhao
