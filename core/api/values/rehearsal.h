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
        /// They fit, but the daily sum was used up.
        Sum heldBack;
    };

    std::int64_t keys = 0;
    /// By the verdict now, and the verdict then.
    std::map<std::pair<Verdict, Verdict>, Sum> changes;
    /// Those that a new zone or cut-off would put on another day, with their whole amounts.
    Sum moved;
    /// They fit a rule now, and none then.
    Sum unruled;
    std::map<std::string, RuleUse> rules;
    /// Of any date, whose keys would be judged again. What changes on them shows as post-close entries.
    std::int64_t closedDays = 0;
};

/// Whether the change is one that a person should see rehearsed first.
bool wantsRehearsal(const Config &now, const Config &draft);

} // namespace fenhao
