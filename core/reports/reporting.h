#pragma once

#include "core/api/values/reportrequest.h"
#include "core/config/rulebook.h"
#include "core/print/tablestream.h"
#include "core/store/tables/auditlog.h"
#include "core/store/tables/importtable.h"

namespace fenhao {

class Workspace;

/// What a report is written with. It lasts for one read transaction.
class Reporting
{
public:
    Reporting(Workspace &workspace, const ReportRequest &request, Instant now, TableStream &out,
              ProgressReport progress);

    Workspace &workspace() const { return m_workspace; }
    const ReportRequest &request() const { return m_request; }
    const ReportRange &range() const { return m_request.range; }
    Instant now() const { return m_now; }
    TableStream &out() const { return m_out; }
    const ProgressReport &progress() const { return m_progress; }
    const RuleBook &rules() const { return m_rules; }
    /// All times in one report are on one clock.
    const Zone &zone() const { return m_zone; }

    Value time(Instant instant) const;
    /// Returns the instant's day by the zone and cut-off then in force, so that a new setting moves nothing between
    /// past reports.
    Day dayOf(const std::string &channel, Instant instant) const;
    /// Whether it happened in the range.
    bool covers(const AuditEntry &entry) const;
    /// The log's entries in the range, oldest first.
    void forEachEntry(EnumSet<AuditAction> actions, const std::function<void(const AuditEntry &)> &visit) const;

private:
    Workspace &m_workspace;
    const ReportRequest &m_request;
    Instant m_now;
    TableStream &m_out;
    ProgressReport m_progress;
    RuleBook m_rules;
    Zone m_zone;
    /// `m_versions` has each version of the configuration by when it was stored. `m_earlierRules` caches those that
    /// were read.
    std::map<Instant, std::int64_t> m_versions;
    mutable std::map<std::int64_t, RuleBook> m_earlierRules;
};

/// Cells and columns that the reports share.
namespace cell {

inline Value of(const QString &text)
{
    return text.toStdString();
}
inline Value of(Currency currency)
{
    return std::string(currency.code());
}
Value of(Day day);
inline Value of(const std::optional<Money> &money)
{
    return money ? Value(*money) : Value();
}
inline Value ofCase(std::int64_t id)
{
    return '#' + std::to_string(id);
}

} // namespace cell

TableColumn columnOf(Field field);

/// An amount in a case's audit entry.
std::optional<Money> moneyIn(const AuditEntry &entry, const std::string &name);

} // namespace fenhao
