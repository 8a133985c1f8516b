#pragma once

#include "core/api/values/listquery.h"
#include "core/api/values/status.h"
#include "core/base/zone.h"
#include "core/wording/cell.h"

namespace fenhao {

/// Words the rows of the lists that can be long. The window shows these cells and the host exports them, so the two
/// cannot disagree. A row's cells are in the order of its page's columns. Only one thread may use it at a time.
class ListCells
{
    Q_DECLARE_TR_FUNCTIONS(ListCells)

public:
    using Cells = std::vector<Cell>;

    /// `status` and `scope` must outlive this object, and may change meanwhile.
    ListCells(const WorkspaceStatus &status, const Scope &scope)
        : m_status(status)
        , m_scope(scope)
    {}

    /// Returns the channel's time zone. With no name, it uses the channel in scope, or else the first channel.
    const Zone &zone(std::string_view channel = {}) const;
    /// Gives the time of day if it is today, and otherwise the date.
    QString briefTime(Instant instant, const Zone &own) const;
    /// The cell shows a brief time on the screen, and the full time in an export.
    Cell time(Instant instant, std::string_view channel = {}) const;

    Cells of(KeyListKind kind, const KeyRow &row) const;
    Cells of(const CaseRow &row) const;
    Cells of(const QuarantineRow &row) const;
    Cells of(const AuditEntry &entry) const;
    Cells of(const ComparisonLine &line) const;

    /// Returns its feed, or its file's name.
    static QString sourceOf(const QuarantineRow &row);

private:
    Cells pending(const KeyRow &row) const;
    Cells recheck(const KeyRow &row) const;
    Cells result(const KeyRow &row) const;
    Cell fullTime(Instant instant, std::string_view channel) const;
    Cell timeLeft(const KeyRow &row) const;
    Cell nextTry(const KeyRow &row) const;

    const WorkspaceStatus &m_status;
    const Scope &m_scope;
    mutable std::map<std::string, Zone> m_zones;
};

} // namespace fenhao
