#include "core/cases/keychecks.h"
#include "core/evidence/archiving.h"
#include "core/evidence/backup.h"
#include "core/evidence/bundlefile.h"
#include "core/evidence/bundlereader.h"
#include "core/funds/tiefunds.h"
#include "core/host/allowances.h"
#include "core/host/routes.h"
#include "core/host/withheld.h"
#include "core/reports/decisionsheets.h"
#include "core/reports/exportfile.h"
#include "core/reports/reports.h"
#include "core/reports/shownlist.h"

namespace fenhao {
namespace {

const AuditStamp &requireRightTo(const ReportRequest &request, CallContext &context)
{
    return context.require(kReportsOfTheBooks.contains(request.kind) ? Right::SeeBooks : Right::Look);
}

AuditEntry answerAuditEntry(const call::GetAuditEntry &asked, CallContext &context)
{
    std::optional<AuditEntry> entry = context.workspace().audit().find(asked.entryId);
    if (!entry)
        throw Failure(Routes::tr("There is no audit entry %1.").arg(asked.entryId), ErrorCode::NotFound);
    return std::move(*entry);
}

Verification verifyEverything(const call::Verify &asked, CallContext &context)
{
    // A bundle that was altered does not open, and has no operators.
    WorkspaceLocation &location = context.host().location();
    if (bundle::isAt(location.path()) && !asked.part.isWhole())
        throw Failure(Routes::tr("A bundle has one day, and is verified whole."));
    if (bundle::isAt(location.path()))
        return verifyBundle(location.path(), context.progress(), asked.seals);
    context.require(Right::SeeBooks);
    // A connection of its own trusts no cached block.
    Workspace workspace(location.workspacePath());
    const Result<void> finished = attempt([&] { checkAllPayments(workspace, wallClock()); });
    Verification verification = workspace.read([&] {
        return asked.part.isWhole() ? verifyWorkspace(workspace, context.progress(), asked.seals)
                                    : verifyPart(workspace, asked.part, asked.seals, wallClock(), context.progress());
    });
    // What stops the checks is most often a fault that has its own, better message.
    if (verification.faultCount == 0)
        valueOrThrow(finished);
    return verification;
}

Exported exportReport(const call::ExportReport &asked, CallContext &context)
{
    Workspace &workspace = context.workspace();
    const AuditStamp &act = requireRightTo(asked.request, context);
    if (asked.request.kind == ReportKind::MonthEnd)
        tieFunds(workspace, act.at, context.progress());
    ExportFile file(workspace, asked.file, context.progress());
    const Cover cover = workspace.read(
        [&] { return Reports::write(workspace, asked.request, act, file.writer(), context.progress()); });
    return file.commit(workspace, cover, act);
}

Exported exportList(const call::ExportList &asked, CallContext &context)
{
    ShownList list = asked.list;
    if (std::holds_alternative<AuditFilter>(list.query))
        context.require(Right::SeeBooks);
    else if (const auto *filter = std::get_if<QuarantineFilter>(&list.query))
        list.query = allowedFor(context, *filter);
    Workspace &workspace = context.workspace();
    ExportFile file(workspace, asked.file, context.progress());
    const Cover cover = workspace.read(
        [&] { return writeShownList(workspace, list, context.act(), file.writer(), context.progress()); });
    return file.commit(workspace, cover, context.act());
}

Exported exportDecisionSheet(const call::ExportDecisionSheet &asked, CallContext &context)
{
    Workspace &workspace = context.workspace();
    ExportFile file(workspace, asked.file, context.progress());
    const Cover cover =
        workspace.read([&] { return DecisionSheets::write(workspace, asked.filter, context.act(), file.writer()); });
    return file.commit(workspace, cover, context.act());
}

} // namespace

void addReportsRoutes(Routes &routes)
{
    routes.query<call::ListAuditEntries>(Lane::Reader, Right::SeeBooks, [](const auto &asked, CallContext &context) {
        return context.workspace().audit().page(asked.filter, allowedPage(context, asked.page));
    });
    routes.query<call::GetAuditEntry>(Lane::Reader, Right::SeeBooks, answerAuditEntry);
    routes.query<call::VerifyChain>(Lane::Scanner, Right::Look, [](const auto &asked, CallContext &context) {
        return verifyChain(context.workspace(), asked.seals);
    });
    routes.job<call::Verify>(Lane::Scanner, std::nullopt, {}, verifyEverything);
    routes.query<call::PreviewReport>(Lane::Scanner, Right::Look, [](const auto &asked, CallContext &context) {
        return Reports::preview(context.workspace(), asked.request, requireRightTo(asked.request, context),
                                context.progress());
    });

    routes.job<call::ExportReport>(Lane::Publisher, Right::Look, {Topic::Audit}, exportReport);
    routes.job<call::ExportList>(Lane::Publisher, Right::Look, {Topic::Audit}, exportList);
    routes.job<call::ExportDecisionSheet>(Lane::Publisher, Right::Reconcile, {Topic::Audit}, exportDecisionSheet);
    routes.query<call::SumList>(Lane::Scanner, Right::Look, [](const auto &asked, CallContext &context) {
        return sumList(context.workspace(), asked.query);
    });
    routes.job<call::ExportBundle>(Lane::Publisher, Right::SeeRaw, {Topic::Audit},
                                   [](const auto &asked, CallContext &context) {
                                       return writeBundle(context.workspace(), {asked.day, asked.file, asked.language},
                                                          context.act(), context.progress())
                                           .file;
                                   });
    routes.job<call::BackUp>(Lane::Publisher, Right::Reconcile, {Topic::Audit},
                             [](const auto &asked, CallContext &context) {
                                 // A backup has the hashes of the passphrases, and is a workspace that no role binds.
                                 if (context.session().remote())
                                     context.require(Right::Administer);
                                 Backup::make(context.workspace(), asked.file, context.act(), context.progress());
                             });
    routes.job<call::ArchiveDay>(
        Lane::Publisher, Right::Administer, {Topic::Days}, [](const auto &asked, CallContext &context) {
            return Archiving::archive(context.workspace(),
                                      {asked.day, archivePathFor(context, asked.file), asked.language}, context.act(),
                                      context.progress());
        });
    routes.job<call::RelocateArchive>(
        Lane::Publisher, Right::Reconcile, {Topic::Days}, [](const auto &asked, CallContext &context) {
            Archiving::relocate(context.workspace(), asked.day, archivePathFor(context, asked.file), context.act());
        });
}

} // namespace fenhao
