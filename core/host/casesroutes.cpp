#include "core/cases/counterparts.h"
#include "core/cases/decisiondesk.h"
#include "core/cases/incidents.h"
#include "core/cases/ticketdesk.h"
#include "core/host/allowances.h"
#include "core/host/routes.h"
#include "core/host/withheld.h"
#include "core/queries/differencetrend.h"
#include "core/queries/dossier.h"
#include "core/queries/notifications.h"
#include "core/reports/decisionsheets.h"

namespace fenhao {
namespace {

/// Support may act on tickets, and on no other case.
const AuditStamp &requireRightOver(const std::vector<CaseStamp> &cases, CallContext &context)
{
    const auto isTicket = [&context](const CaseStamp &stamp) {
        return CaseBook(context.workspace()).existing(stamp.id).kind == CaseKind::Ticket;
    };
    return context.require(std::ranges::all_of(cases, isTicket) ? Right::Serve : Right::Reconcile);
}

Decision resolveCases(const call::Resolve &asked, CallContext &context)
{
    constexpr std::size_t kManyCases = 1000;
    Workspace &workspace = context.workspace();
    workspace.setBacklog(asked.resolution.cases.size() > kManyCases);
    workspace.read([&] { requireRightOver(asked.resolution.cases, context); });
    return DecisionDesk(workspace).resolveInTurns(asked.resolution, context.act());
}

/// Stores a step of a decision, and then lets its cases follow.
void takeStep(CallContext &context, std::int64_t decisionId, const std::function<void(DecisionDesk &)> &step)
{
    DecisionDesk desk(context.workspace());
    context.workspace().write([&] { step(desk); });
    desk.finish(decisionId, context.act().at);
}

Decision resolveAsListed(const call::ResolveAsListed &asked, CallContext &context)
{
    DecisionDesk desk(context.workspace());
    const Decision begun =
        context.workspace().write([&] { return desk.resolveAsListed(asked.decisions, asked.note, context.act()); });
    return desk.finish(begun.id, context.act().at);
}

void approveDecision(const call::Approve &asked, CallContext &context)
{
    takeStep(context, asked.decisionId, [&](DecisionDesk &desk) { desk.approve(asked.decisionId, context.act()); });
}

void rejectDecision(const call::Reject &asked, CallContext &context)
{
    takeStep(context, asked.decisionId, [&](DecisionDesk &desk) {
        if (context.workspace().decisions().read(asked.decisionId).made.actor != context.act().actor)
            context.require(Right::Approve);
        desk.reject(asked.decisionId, asked.note, context.act());
    });
}

std::int64_t reverseDecision(const call::Reverse &asked, CallContext &context)
{
    std::int64_t cases = 0;
    takeStep(context, asked.decisionId, [&](DecisionDesk &desk) {
        if (!context.may(Right::Reconcile))
            requireRightOver(desk.select({.decision = asked.decisionId}).cases, context);
        cases = desk.reverse(asked.decisionId, asked.note, context.act());
    });
    return cases;
}

void assignCases(const call::Assign &asked, CallContext &context)
{
    context.workspace().read([&] { requireRightOver(asked.assignment.cases, context); });
    TicketDesk(context.workspace()).assignInTurns(asked.assignment, context.act());
}

} // namespace

void addCasesRoutes(Routes &routes)
{
    routes.query<call::ListCases>(Lane::Reader, Right::Look, [](const auto &asked, CallContext &context) {
        return context.workspace().cases().page(asked.filter, allowedPage(context, asked.page));
    });
    routes.query<call::SelectCases>(Lane::Scanner, Right::Look, [](const auto &asked, CallContext &context) {
        return DecisionDesk(context.workspace()).select(asked.filter);
    });
    routes.query<call::ListIncidents>(Lane::Scanner, Right::Look, [](const auto & /*asked*/, CallContext &context) {
        return findIncidents(context.workspace());
    });
    routes.query<call::SuggestCounterparts>(Lane::Scanner, Right::Look, [](const auto &asked, CallContext &context) {
        return suggestCounterparts(context.workspace(), asked.caseId);
    });
    routes.query<call::GetCaseDossier>(Lane::Reader, Right::Look, [](const auto &asked, CallContext &context) {
        return shownTo(context, readCaseDossier(context.workspace(), asked.caseId));
    });
    routes.query<call::SaveAttachment>(Lane::Scanner, Right::SeeRaw, [](const auto &asked, CallContext &context) {
        TicketDesk(context.workspace()).saveAttachment(asked.attachmentId, asked.file);
    });

    routes.query<call::ListNotifications>(Lane::Scanner, Right::Look, [](const auto &asked, CallContext &context) {
        return notificationsFor(context.workspace(), context.person(), asked.afterEntry);
    });
    routes.query<call::GetDifferenceTrend>(Lane::Scanner, Right::Look, [](const auto &asked, CallContext &context) {
        return readDifferenceTrend(context.workspace(), asked.scope);
    });
    routes.query<call::ReadDecisionSheet>(Lane::Scanner, Right::Reconcile, [](const auto &asked, CallContext &context) {
        return DecisionSheets::read(context.workspace(), asked.file);
    });
    routes.job<call::ResolveAsListed>(Lane::Writer, Right::Reconcile, {Topic::Cases}, resolveAsListed);
    routes.job<call::Resolve>(Lane::Writer, Right::Serve, {Topic::Cases}, resolveCases);
    routes.job<call::Approve>(Lane::Writer, Right::Approve, {Topic::Cases}, approveDecision);
    routes.job<call::Reject>(Lane::Writer, Right::Serve, {Topic::Cases}, rejectDecision);
    routes.job<call::Reverse>(Lane::Writer, Right::Serve, {Topic::Cases}, reverseDecision);
    routes.change<call::Reopen>(Right::Serve, {Topic::Cases}, [](const auto &asked, CallContext &context) {
        return DecisionDesk(context.workspace())
            .reopen(asked.seen, asked.note, requireRightOver({asked.seen}, context));
    });
    routes.change<call::OpenTicket>(Right::Serve, {Topic::Cases}, [](const auto &asked, CallContext &context) {
        return TicketDesk(context.workspace()).openTicket(asked.key, asked.question, context.act());
    });
    routes.change<call::Comment>(Right::Serve, {Topic::Cases}, [](const auto &asked, CallContext &context) {
        TicketDesk(context.workspace()).comment(asked.caseId, asked.text, context.act());
    });
    routes.job<call::Assign>(Lane::Writer, Right::Serve, {Topic::Cases}, assignCases);
    routes.change<call::Attach>(Right::Serve, {Topic::Cases}, [](const auto &asked, CallContext &context) {
        TicketDesk(context.workspace()).attach(asked.caseId, asked.file, context.act());
    });
}

} // namespace fenhao
