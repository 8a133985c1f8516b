#include "core/cases/chargebacks.h"

#include "core/cases/casedesk.h"
#include "core/config/rulebook.h"
#include "core/store/workspace.h"

namespace fenhao {

void reviewChargebacks(Workspace &workspace, const Chargebacks &changed, Instant now,
                       std::optional<std::int64_t> withdrawal)
{
    if (changed.empty())
        return;
    std::set<Key> payments;
    for (const auto &[chargeback, copies] : changed)
        payments.insert(chargeback.key);

    const RuleBook rules(workspace.configs().latest());
    for (const Key &key : payments) {
        const Chargebacks all = workspace.chargebacks().ofPayment(key);
        std::optional<KeyFinding> finding;
        for (const auto &[payment, loss] : lossesOf(all)) {
            // The payment may be months old, and its day closed. The loss belongs to the day on which it came.
            const auto isLoss = [](const auto &own) { return own.first.amount < 0; };
            const Instant time = std::find_if(all.rbegin(), all.rend(), isLoss)->first.time;
            const Day day = rules.calendar(rules.channel(key.channel)).dayOf(time);
            finding = {CaseKind::Chargeback, Verdict::Matched, {}, day, {}, loss.abs(), loss, time, loss.abs()};
        }
        const std::optional<CaseRow> row = workspace.cases().find(key.view(), {CaseKind::Chargeback});
        if (row && withdrawal && !finding)
            CaseDesk(workspace).dropCause(row->id, *withdrawal, now);
        else
            CaseDesk(workspace).followKeyFinding(key, {CaseKind::Chargeback}, finding, now);
    }
}

} // namespace fenhao
