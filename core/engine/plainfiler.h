#pragma once

#include "core/api/values/comparison.h"
#include "core/matching/matcher.h"
#include "core/matching/plainsums.h"

#include <set>

namespace fenhao {

class CrossKeyCheckPlanner;
class Workspace;

/// The bulk path of a commit. It takes the keys that need neither a judgement nor a row, which on any day are nearly
/// all:
///
/// - a new key that matches plainly and promptly,
/// - such a match that gains a record and still is one, as when its bill comes,
/// - a new lone key while its channel has a flood of them, which is left unlisted,
/// - an unlisted key whose other side has come and matches.
///
/// Each ends just as VerdictWriter would have left it.
class PlainFiler
{
public:
    PlainFiler(Workspace &workspace, const Config &config, CrossKeyCheckPlanner &checkPlanner)
        : m_workspace(workspace)
        , m_config(config)
        , m_checkPlanner(checkPlanner)
    {}

    /// Reads what file() needs, inside the commit's transaction. The spans of UnlistedTable that file() may change must
    /// be loaded too.
    void begin(std::size_t loneKeys, bool anyUnlistedRecalled, const std::vector<Closing> &closings);
    /// Returns false for a key that must go to VerdictWriter. It uses no database, so it can run on another thread.
    bool file(const KeyChange &change);
    /// Adds the keys' sums to the pending totals. Returns the last record that was left unlisted, or zero.
    RecordNo finish();

private:
    struct Channel
    {
        PlainSums sums;
        std::set<Day> closedDays{};
        std::int64_t waiting = 0;
    };

    Channel &channelNamed(std::string_view name);
    bool unlist(Channel &channel, const KeyChange &change);
    bool pair(Channel &channel, const KeyChange &change, const PlainMatch &match);
    bool confirm(Channel &channel, const KeyChange &change, const PlainMatch &match, Day day);

    Workspace &m_workspace;
    const Config &m_config;
    CrossKeyCheckPlanner &m_checkPlanner;
    std::map<std::string, Channel, std::less<>> m_channels;
    std::int64_t m_loneKeys = 0;
    /// These payments have a case that has to follow its key, which is VerdictWriter's work.
    std::vector<IndexHash> m_followed;
    RecordNo m_lastUnlisted = 0;
};

} // namespace fenhao
