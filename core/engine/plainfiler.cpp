#include "core/engine/plainfiler.h"

#include "core/engine/crosskeycheckplanner.h"
#include "core/matching/staging.h"
#include "core/store/workspace.h"

namespace fenhao {

PlainFiler::Channel &PlainFiler::channelNamed(std::string_view name)
{
    if (const auto found = m_channels.find(name); found != m_channels.end())
        return found->second;
    return m_channels.emplace(name, Channel{PlainSums(name, m_config)}).first->second;
}

void PlainFiler::begin(std::size_t loneKeys, bool anyUnlistedRecalled, const std::vector<Closing> &closings)
{
    for (auto &[name, channel] : m_channels) {
        channel.closedDays.clear();
        channel.waiting = 0;
    }
    for (const Closing &closing : closings)
        channelNamed(closing.day.channel).closedDays.insert(closing.day.day);
    for (const auto &[name, keys] : m_workspace.totalsTable().countWaitingByChannel())
        channelNamed(name).waiting = keys;
    m_loneKeys = static_cast<std::int64_t>(loneKeys);
    m_followed = anyUnlistedRecalled ? m_workspace.cases().followedPaymentHashes() : std::vector<IndexHash>();
}

bool PlainFiler::file(const KeyChange &change)
{
    const KeyView key = change.after.front().key;
    Channel &channel = channelNamed(key.channel);
    if (isLone(change.after))
        return unlist(channel, change);
    const std::optional<PlainMatch> match = channel.sums.matchOf(change.after);
    if (!match)
        return false;
    const Day day = channel.sums.dayOf(match->time);
    if (channel.closedDays.contains(day))
        return false;

    const bool isPrompt = change.streamTime - match->time <= kPromptMatch;
    if (change.before.empty()) {
        if (!isPrompt)
            return false;
        m_checkPlanner.noticeMatch(key, change.hash, match->orderNo, change.lastRecord);
    } else if (change.rowId == 0 ? !confirm(channel, change, *match, day)
                                 : !isPrompt || !pair(channel, change, *match)) {
        return false;
    }
    channel.sums.countMatch(key, *match, day);
    return true;
}

bool PlainFiler::unlist(Channel &channel, const KeyChange &change)
{
    const Event &event = change.after.front();
    const Day day = channel.sums.dayOf(event.time);
    if (channel.waiting + m_loneKeys <= m_config.poolListedKeys || channel.closedDays.contains(day))
        return false;
    m_workspace.unlisted().add(change.lastRecord, event, change.arrivedAt);
    m_lastUnlisted = std::max(m_lastUnlisted, change.lastRecord);
    channel.sums.countLone(event, day);
    if (event.side == Side::Channel)
        m_checkPlanner.noticeMatch(event.key, change.hash, event.orderNo, change.lastRecord);
    return true;
}

/// Takes an unlisted key out of the pool. Someone may have given it a row since it was recalled.
bool PlainFiler::pair(Channel &channel, const KeyChange &change, const PlainMatch &match)
{
    const Event &lone = change.before.front();
    const Day day = channel.sums.dayOf(lone.time);
    // A higher version may have replaced the lone event, which changes what the checks across keys rest on.
    const bool stands = !lone.version || lone.version == match.versions[lone.side];
    if (!change.wasUnlisted || !stands || channel.closedDays.contains(day) ||
        std::ranges::binary_search(m_followed, hashOfId(lone.key.paymentNo)) ||
        !m_workspace.unlisted().remove(change.rowId))
        return false;
    channel.sums.countLone(lone, day, -1);
    if (lone.side == Side::Business)
        m_checkPlanner.noticeMatch(lone.key, change.hash, match.orderNo, change.lastRecord);
    else if (lone.orderNo.empty())
        m_checkPlanner.noticeOrder(lone.key, match.orderNo, change.lastRecord);
    return true;
}

/// Takes out the match as it was, if the new events only fill in what it left open.
bool PlainFiler::confirm(Channel &channel, const KeyChange &change, const PlainMatch &match, Day day)
{
    const KeyView key = change.after.front().key;
    const std::optional<PlainMatch> earlier = channel.sums.matchOf(change.before);
    if (!earlier || earlier->versions != match.versions || channel.sums.dayOf(earlier->time) != day)
        return false;
    channel.sums.countMatch(key, *earlier, day, -1);
    if (earlier->orderNo.empty())
        m_checkPlanner.noticeOrder(key, match.orderNo, change.lastRecord);
    return true;
}

RecordNo PlainFiler::finish()
{
    for (auto &[name, channel] : m_channels)
        channel.sums.moveTo(m_workspace.totalsTable().pending());
    return std::exchange(m_lastUnlisted, 0);
}

} // namespace fenhao
