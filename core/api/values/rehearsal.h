#pragma once

#include "core/config/config.h"

namespace fenhao {

/// What a configuration would have done to one day, beside the one in force.
struct Rehearsal
{
    struct Sum
    {
        std::int64_t keys = 0;
        Amounts atRisk;
    };

    struct RuleUse
    {
        Sum decided;
        /// These keys fit the rule, but its daily sum was used up.
        Sum heldBack;
    };

    std::int64_t keys = 0;
    /// The keys are grouped by their present verdict and their verdict under the draft.
    std::map<std::pair<Verdict, Verdict>, Sum> changes;
    /// These are the keys that a new zone or cut-off would put on another day, with their whole amounts.
    Sum moved;
    /// These keys fit an automatic rule now, and would fit none under the draft.
    Sum unruled;
    std::map<std::string, RuleUse> rules;
    /// This counts the closed days, from the chosen one on, whose keys would be judged again. What changes on them
    /// shows as post-close entries.
    std::int64_t closedDays = 0;
};

bool changesVerdicts(const Config &now, const Config &draft);
/// Whether the change is one that a person should see rehearsed first.
bool wantsRehearsal(const Config &now, const Config &draft);

} // namespace fenhao
