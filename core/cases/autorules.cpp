#include "core/cases/autorules.h"

#include "core/cases/decisiondesk.h"
#include "core/store/workspace.h"

namespace fenhao {

const AutoRule *ruleFor(const CaseRow &row, const CasePolicy &policy)
{
    const auto found = std::ranges::find_if(policy.rules, [&row](const AutoRule &rule) {
        return row.kind == CaseKind::Difference && row.verdict == rule.verdict &&
               (rule.channel.empty() || rule.channel == row.key.channel) &&
               (rule.fields.empty() || (row.fields - rule.fields).empty()) &&
               row.key.paymentNo.starts_with(rule.numberPrefix) && row.delta &&
               row.atRisk.currency == rule.most.currency && row.atRisk.minor <= rule.most.minor;
    });
    return found == policy.rules.end() ? nullptr : &*found;
}

bool applyRules(Workspace &workspace, Instant now)
{
    constexpr int kCasesPerStep = 5000;
    const std::vector<CaseRow> rows = workspace.cases().takeUnruled(kCasesPerStep);
    for (const CaseRow &row : rows) {
        const AutoRule *rule = ruleFor(row, workspace.policy());
        const bool untouched =
            row.state == CaseState::Open && !row.decision && row.owner.isEmpty() && !row.atRiskWhenResolved;
        if (rule == nullptr || !untouched || workspace.comparisons().closing({row.key.channel, row.day}))
            continue;
        Money sum = workspace.decisions().ruleSum(rule->name, row.day, row.atRisk.currency);
        sum.minor += row.atRisk.minor;
        if (sum.minor > rule->dailySum.minor)
            continue;
        workspace.decisions().setRuleSum(rule->name, row.day, sum);
        DecisionDesk(workspace).resolveByRule(row, *rule, now);
    }
    return std::ssize(rows) == kCasesPerStep;
}

} // namespace fenhao
