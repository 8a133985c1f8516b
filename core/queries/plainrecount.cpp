#include "core/queries/plainrecount.h"

#include "core/base/cores.h"
#include "core/store/index/hashindex.h"
#include "core/store/replay.h"
#include "core/store/workspace.h"

namespace fenhao {

PlainRecount::PlainRecount(Workspace &workspace, const Config &config, std::span<const RecordNo> blocks,
                           std::optional<Day> day)
    : m_config(config)
    , m_day(day)
    , m_listed(workspace.keys().idsFrom(blocks.empty() ? 0 : blocks.front()))
    , m_unlisted(workspace.unlisted().around())
    , m_shares(workerCount())
{}

bool PlainRecount::count(std::size_t worker, std::span<const Event> events, std::span<const KeySorter::Tag> tags)
{
    const auto isIn = [tags](const RecordSet &set) {
        return std::ranges::any_of(tags, [&set](const KeySorter::Tag &tag) { return set.contains(tag.record); });
    };
    if (isIn(m_listed))
        return false;
    Share &share = m_shares[worker];
    const KeyView key = events.front().key;
    auto channel = share.channels.find(key.channel);
    if (channel == share.channels.end())
        channel = share.channels.emplace(key.channel, PlainSums(key.channel, m_config)).first;
    PlainSums &sums = channel->second;

    const bool isUnlisted = isIn(m_unlisted);
    const std::optional<PlainMatch> match = isUnlisted ? std::nullopt : sums.matchOf(events);
    if (!match && !(isUnlisted && isLone(events)))
        return false;
    const Day day = sums.dayOf(match ? match->time : events.front().time);
    if (day != m_day.value_or(day))
        return true;
    if (match)
        sums.countMatch(key, *match, day);
    else
        sums.countLone(events.front(), day);
    share.sums.unlistedKeys += isUnlisted ? 1 : 0;
    ++share.sums.keys;
    const IndexHash hash = hashOfKey(key);
    for (const KeySorter::Tag &tag : tags)
        share.sums.indexDigest += Replay::isIndexed(tag) ? digestOf({hash, tag.record}) : 0;
    return true;
}

PlainRecount::Sums PlainRecount::finish(Totals &totals)
{
    Sums all;
    for (Share &share : m_shares) {
        for (auto &[name, sums] : share.channels)
            sums.moveTo(totals);
        all.keys += share.sums.keys;
        all.unlistedKeys += share.sums.unlistedKeys;
        all.indexDigest += share.sums.indexDigest;
    }
    return all;
}

} // namespace fenhao
