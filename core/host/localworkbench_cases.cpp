#include "core/base/clock.h"
#include "core/cases/counterparts.h"
#include "core/cases/decisiondesk.h"
#include "core/cases/ticketdesk.h"
#include "core/host/dispatch.h"
#include "core/queries/dossier.h"
#include "core/queries/search.h"

namespace fenhao {
namespace {

/// Support may act on tickets, and on no other case.
Right rightOver(Workspace &workspace, const std::vector<CaseStamp> &cases)
{
    const auto isTicket = [&workspace](const CaseStamp &stamp) {
        return CaseBook(workspace).existing(stamp.id).kind == CaseKind::Ticket;
    };
    return std::ranges::all_of(cases, isTicket) ? Right::Serve : Right::Reconcile;
}

void withhold(QuarantineRow &row)
{
    row.raw.clear();
}

/// A raw record can hold any of a payer's details, under any name.
Dossier shown(Dossier dossier, bool withRaw)
{
    if (!withRaw) {
        for (std::vector<Evidence> *list : {&dossier.evidence, &dossier.withdrawn}) {
            for (Evidence &evidence : *list)
                evidence.raw.clear();
        }
        std::ranges::for_each(dossier.quarantined, withhold);
    }
    return dossier;
}

} // namespace

Promised<Page<CaseRow>> LocalWorkbench::cases(const CaseFilter &filter, const PageRequest &request)
{
    return read([=](Workspace &workspace) { return workspace.cases().page(filter, request); });
}

Promised<CaseSelection> LocalWorkbench::selectCases(const CaseFilter &filter)
{
    return readIn(m_scanner, [=](Workspace &workspace) { return DecisionDesk(workspace).select(filter); });
}

Promised<std::vector<Incident>> LocalWorkbench::incidents()
{
    return readIn(m_scanner, findIncidents);
}

Promised<std::vector<Counterpart>> LocalWorkbench::counterparts(std::int64_t caseId)
{
    return readIn(m_scanner, [=](Workspace &workspace) { return suggestCounterparts(workspace, caseId); });
}

Promised<void> LocalWorkbench::saveAttachment(std::int64_t id, const QString &path)
{
    return readIn(m_scanner, [=, this](Workspace &workspace) {
        authorize(workspace, Right::SeeRaw);
        TicketDesk(workspace).saveAttachment(id, path);
    });
}

Promised<Page<QuarantineRow>> LocalWorkbench::quarantine(const QuarantineFilter &filter, const PageRequest &request)
{
    return read([=, this](Workspace &workspace) {
        QuarantineFilter allowed = filter;
        allowed.inRaw = may(workspace, Right::SeeRaw);
        return workspace.quarantine().page(allowed, request);
    });
}

Promised<QuarantineRow> LocalWorkbench::quarantined(RecordNo record)
{
    return read([=, this](Workspace &workspace) {
        std::optional<QuarantineRow> row = workspace.quarantine().find(record);
        if (!row)
            throw Failure(tr("Record %1 is not in quarantine.").arg(record));
        if (!may(workspace, Right::SeeRaw))
            withhold(*row);
        return std::move(*row);
    });
}

Promised<Hits> LocalWorkbench::find(const Search &search)
{
    const bool mayScan = isRough(search);
    return readIn(mayScan ? m_scanner : m_reader, [=, this](Workspace &workspace) {
        Hits hits = findById(workspace, search.text);
        if (!may(workspace, Right::SeeRaw))
            std::ranges::for_each(hits.quarantined, withhold);
        return hits.empty() && mayScan ? findRoughly(workspace, search, wallClock()) : hits;
    });
}

Promised<Dossier> LocalWorkbench::dossier(const Key &key)
{
    return read(
        [=, this](Workspace &workspace) { return shown(readDossier(workspace, key), may(workspace, Right::SeeRaw)); });
}

Promised<Dossier> LocalWorkbench::caseDossier(std::int64_t caseId)
{
    return read([=, this](Workspace &workspace) {
        return shown(readCaseDossier(workspace, caseId), may(workspace, Right::SeeRaw));
    });
}

Promised<Decision> LocalWorkbench::resolve(const Resolution &resolution)
{
    return runIn(m_writer.pool, [=, this] {
        constexpr std::size_t kManyCases = 1000;
        const auto announce = qScopeGuard([this] { emit changed(); });
        Workspace &workspace = m_writer.open(*m_location);
        workspace.setBacklog(resolution.cases.size() > kManyCases);
        const AuditStamp act = workspace.read([&] {
            authorize(workspace, Right::Serve);
            return authorize(workspace, rightOver(workspace, resolution.cases));
        });
        return DecisionDesk(workspace).resolveInSteps(resolution, act);
    });
}

Promised<void> LocalWorkbench::approve(std::int64_t decisionId)
{
    return write(Right::Approve, [=](Workspace &workspace, const AuditStamp &act) {
        DecisionDesk(workspace).approve(decisionId, act);
    });
}

Promised<void> LocalWorkbench::reject(std::int64_t decisionId, const QString &note)
{
    return write(Right::Serve, [=, this](Workspace &workspace, const AuditStamp &act) {
        if (workspace.decisions().read(decisionId).made.actor != act.actor)
            authorize(workspace, Right::Approve);
        DecisionDesk(workspace).reject(decisionId, note, act);
    });
}

Promised<std::int64_t> LocalWorkbench::reverse(std::int64_t decisionId, const QString &note)
{
    return write(Right::Serve, [=, this](Workspace &workspace, const AuditStamp &) {
        DecisionDesk desk(workspace);
        return desk.reverse(decisionId, note,
                            authorize(workspace, rightOver(workspace, desk.select({.decision = decisionId}).cases)));
    });
}

Promised<std::int64_t> LocalWorkbench::reopen(const CaseStamp &stamp, const QString &note)
{
    return write(Right::Serve, [=, this](Workspace &workspace, const AuditStamp &) {
        return DecisionDesk(workspace).reopen(stamp, note, authorize(workspace, rightOver(workspace, {stamp})));
    });
}

Promised<std::int64_t> LocalWorkbench::openTicket(const Key &key, const QString &question)
{
    return write(Right::Serve, [=](Workspace &workspace, const AuditStamp &act) {
        return TicketDesk(workspace).openTicket(key, question, act);
    });
}

Promised<void> LocalWorkbench::comment(std::int64_t caseId, const QString &text)
{
    return write(Right::Serve, [=](Workspace &workspace, const AuditStamp &act) {
        TicketDesk(workspace).comment(caseId, text, act);
    });
}

Promised<void> LocalWorkbench::assign(const Assignment &assignment)
{
    return write(Right::Serve, [=, this](Workspace &workspace, const AuditStamp &) {
        TicketDesk(workspace).assign(assignment, authorize(workspace, rightOver(workspace, assignment.cases)));
    });
}

Promised<void> LocalWorkbench::attach(std::int64_t caseId, const QString &path)
{
    return write(Right::Serve,
                 [=](Workspace &workspace, const AuditStamp &act) { TicketDesk(workspace).attach(caseId, path, act); });
}

} // namespace fenhao
