#include "core/cases/quarantinedesk.h"
#include "core/engine/decisions.h"
#include "core/engine/filing.h"
#include "core/engine/listing.h"
#include "core/host/allowances.h"
#include "core/host/routes.h"
#include "core/host/withheld.h"
#include "core/queries/dossier.h"
#include "core/queries/search.h"

namespace fenhao {
namespace {

void streamResults(const call::StreamResults & /*asked*/, CallContext &context)
{
    constexpr std::size_t kKeysOfAPart = 1000;
    call::StreamResults::Part part;
    context.workspace().keys().forEach([&](const KeyRow &row) {
        if (row.outcome.verdict != Verdict::Matched)
            part.push_back(row);
        if (part.size() == kKeysOfAPart)
            context.givePart(std::exchange(part, {}));
    });
    context.givePart(std::move(part));
}

Hits answerFind(const call::Find &asked, CallContext &context)
{
    Hits hits = findById(context.workspace(), asked.search.text);
    if (hits.empty() && isRough(asked.search))
        hits = findRoughly(context.workspace(), asked.search, wallClock());
    else if (const QStringList numbers = listedNumbers(asked.search.text); hits.empty() && !numbers.isEmpty())
        hits = findListed(context.workspace(), numbers);
    return shownTo(context, std::move(hits));
}

QuarantineRow answerQuarantined(const call::GetQuarantined &asked, CallContext &context)
{
    std::optional<QuarantineRow> row = context.workspace().quarantine().find(asked.record);
    if (!row)
        throw Failure(Routes::tr("Record %1 is not in quarantine.").arg(asked.record), ErrorCode::NotFound);
    return shownTo(context, std::move(*row));
}

Retried retryQuarantined(const call::RetryQuarantined &asked, CallContext &context)
{
    const Retried retried = QuarantineDesk(context.workspace()).retry(asked.filter, asked.mapping, context.act());
    fileInbox(context.workspace());
    return retried;
}

} // namespace

void addRecordsRoutes(Routes &routes)
{
    routes.query<call::ListKeys>(Lane::Reader, Right::Look, [](const auto &asked, CallContext &context) {
        return context.workspace().keys().page(asked.filter, allowedPage(context, asked.page));
    });
    routes.query<call::CountUnlistedKeys>(Lane::Reader, Right::Look, [](const auto &asked, CallContext &context) {
        return context.workspace().keys().countUnlisted(asked.scope);
    });
    routes.job<call::ListAllKeys>(Lane::Worker, Right::Reconcile, {Topic::Records},
                                  [](const auto &asked, CallContext &context) {
                                      listAllKeys(context.workspace(), asked.channel, wallClock(), context.progress());
                                  });
    routes.query<call::StreamResults>(Lane::Scanner, Right::Look, streamResults);
    routes.query<call::Find>(Lane::Reader, Right::Look, answerFind);
    routes.scanWhen<call::Find>(
        [](const call::Find &asked) { return isRough(asked.search) || !listedNumbers(asked.search.text).isEmpty(); });
    routes.query<call::GetDossier>(Lane::Reader, Right::Look, [](const auto &asked, CallContext &context) {
        return shownTo(context, readDossier(context.workspace(), asked.key));
    });
    routes.change<call::RecheckNow>(Right::Serve, {Topic::Records}, [](const auto &asked, CallContext &context) {
        decisions::recheckNow(context.workspace(), asked.key, context.act());
    });
    routes.query<call::ListQuarantine>(Lane::Reader, Right::Look, [](const auto &asked, CallContext &context) {
        return context.workspace().quarantine().page(allowedFor(context, asked.filter),
                                                     allowedPage(context, asked.page));
    });
    routes.query<call::GetQuarantined>(Lane::Reader, Right::Look, answerQuarantined);
    routes.job<call::RetryQuarantined>(Lane::Worker, Right::Reconcile, {Topic::Records, Topic::Cases},
                                       retryQuarantined);
    routes.job<call::DismissQuarantined>(
        Lane::Worker, Right::Reconcile, {Topic::Records}, [](const auto &asked, CallContext &context) {
            return QuarantineDesk(context.workspace()).dismiss(asked.filter, asked.reason, context.act());
        });
}

} // namespace fenhao
