#pragma once

#include "core/config/config.h"
#include "core/store/tables/auditlog.h"

namespace fenhao {

/// Every configuration that the workspace has had, numbered from 1. Any process may add one; the process that runs
/// the workspace then applies it.
class ConfigTable
{
public:
    ConfigTable(Database &database, AuditLog &audit)
        : m_database(database)
        , m_audit(audit)
    {}

    std::int64_t latestVersion();
    Config read(std::int64_t version);
    Config latest() { return read(latestVersion()); }
    Instant addedAt(std::int64_t version);
    /// json() gives a version's stored text, and digest() the SHA-256 of that text.
    std::string json(std::int64_t version);
    std::string digest(std::int64_t version);

    /// Returns the rules that the stored verdicts follow at this moment, even while a change is being applied.
    Config followed();

    /// Stores a new version, and returns false instead if it would equal the latest. A channel's new rules apply from
    /// `firstDay` on, or else from the day after its last closed one.
    bool add(Config config, const AuditStamp &act, std::optional<Day> firstDay = {});
    /// Stores the latest configuration again under the current Edition, so that new records are read by its rules.
    void addInCurrentEdition(const AuditStamp &act);
    Edition edition(std::int64_t version);

    /// Whether the stored version is the one that the audit log recorded.
    bool matchesAudit(std::int64_t version);

private:
    void store(const std::string &text, const AuditStamp &act);
    void dateRules(Config &config, const Config &present, std::optional<Day> firstDay);

    Database &m_database;
    AuditLog &m_audit;
};

} // namespace fenhao
