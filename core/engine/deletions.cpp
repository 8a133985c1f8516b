#include "core/engine/deletions.h"

#include "core/cases/casedesk.h"
#include "core/cases/finder.h"
#include "core/store/workspace.h"

namespace fenhao {

Deletions::Deletions(Workspace &workspace)
    : m_workspace(workspace)
{
    workspace.cases().forEach({.states = {CaseState::Open, CaseState::Resolved}, .kinds = {CaseKind::Deleted}},
                              [this](const CaseRow &row) { m_reported.insert(row.key); });
}

void Deletions::notice(const Event &event, RowChange change)
{
    const Key key = Key::copyOf(event.key);
    if (change == RowChange::Deleted)
        m_changed[key] = true;
    else if (event.status == Status::Success && (m_reported.contains(key) || m_changed.contains(key)))
        m_changed[key] = false;
}

void Deletions::write(Instant now)
{
    if (m_changed.empty())
        return;
    Finder finder(m_workspace);
    for (const auto &[key, deleted] : std::exchange(m_changed, {})) {
        const Standing standing = finder.standing(key);
        const KeyRow &row = standing.row;
        std::optional<KeyFinding> finding;
        // The order's status may have been reverted before its row was deleted, so the status is taken from all of the
        // key's events and not from the deleted row alone.
        if (deleted && standing.statuses[Side::Business] == Status::Success) {
            finding = {CaseKind::Deleted,        Verdict::Matched,   {},       row.day,           row.orderNo,
                       row.outcome.amount.abs(), row.outcome.amount, row.time, row.outcome.amount};
            m_reported.insert(key);
        } else {
            m_reported.erase(key);
        }
        CaseDesk(m_workspace).followKeyFinding(key, {CaseKind::Deleted}, finding, now);
    }
}

} // namespace fenhao
