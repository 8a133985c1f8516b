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

/// Each entry's hash covers the one before it and the journal's last link, so the chain breaks where an entry or a
/// record is changed, removed or moved.
class AuditLog
{
public:
    explicit AuditLog(Database &database)
        : m_database(database)
    {}

    void append(const AuditEntry &entry);

    std::optional<AuditEntry> find(std::int64_t id);
    std::optional<AuditEntry> latest(std::string_view subject, EnumSet<AuditAction> actions);
    /// These two are oldest first.
    std::vector<AuditEntry> about(std::string_view subject);
    void forEach(const AuditFilter &filter, const std::function<void(const AuditEntry &)> &visit);
    Page<AuditEntry> page(const AuditFilter &filter, const PageRequest &request);
    /// The number of the last entry.
    std::int64_t size();
    std::int64_t count(AuditAction action);

    /// An excerpt is one unbroken stretch, and the entries of the configurations and the withdrawals. It has no
    /// journal of its own.
    enum class Extent : std::uint8_t { Whole, Excerpt };
    /// Says where the chain first breaks.
    std::optional<QString> findBreak(Extent extent = Extent::Whole);

private:
    Database &m_database;
};

} // namespace fenhao
