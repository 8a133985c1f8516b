#pragma once

#include "core/matching/plainsums.h"
#include "core/sorting/keysorter.h"
#include "core/store/records/recordset.h"

namespace fenhao {

class Workspace;

/// The bulk path of a verification. It counts the keys that are rightly without a row: plain matches, and lone keys
/// that are unlisted. It uses the workspace only in its constructor.
class PlainRecount
{
public:
    /// `blocks` are those that are replayed. With a `day`, the plain keys of other days are passed over.
    PlainRecount(Workspace &workspace, const Config &config, std::span<const RecordNo> blocks, std::optional<Day> day);

    /// Fits Replay::Shortcut.
    bool count(std::size_t worker, std::span<const Event> events, std::span<const KeySorter::Tag> tags);

    struct Sums
    {
        std::int64_t keys = 0;
        std::int64_t unlistedKeys = 0;
        /// The sum of digestOf() over the entries that the keys should have in the index.
        std::uint64_t indexDigest = 0;
    };
    /// Adds the keys' money and tallies to `totals`.
    Sums finish(Totals &totals);

private:
    /// Workers write to these all the time, so each has a cache line to itself.
    struct alignas(64) Share
    {
        std::map<std::string, PlainSums, std::less<>> channels;
        Sums sums;
    };

    const Config &m_config;
    std::optional<Day> m_day;
    RecordSet m_listed;
    RecordSet m_unlisted;
    std::vector<Share> m_shares;
};

} // namespace fenhao
