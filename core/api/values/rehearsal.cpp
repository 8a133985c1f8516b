#include "core/api/values/rehearsal.h"

namespace fenhao {

bool changesVerdicts(const Config &now, const Config &draft)
{
    const auto differs = [&](const auto &channel) {
        return judgesOtherwise(now.channel(channel.first), draft.channel(channel.first));
    };
    return std::ranges::any_of(now.channels, differs) || std::ranges::any_of(draft.channels, differs);
}

bool wantsRehearsal(const Config &now, const Config &draft)
{
    return now.cases.rules != draft.cases.rules || changesVerdicts(now, draft);
}

} // namespace fenhao
