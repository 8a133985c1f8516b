#include "core/api/values/status.h"

#include "core/api/values/feedpace.h"

namespace fenhao {

std::int64_t WorkspaceStatus::openCases() const
{
    std::int64_t sum = 0;
    for (const auto &[channel, count] : openCasesByChannel)
        sum += count;
    return sum;
}

std::optional<Withdrawal> WorkspaceStatus::proposalFor(const WithdrawalSource &source) const
{
    const auto found = std::ranges::find_if(proposedWithdrawals,
                                            [&source](const Withdrawal &own) { return own.source.overlaps(source); });
    return found == proposedWithdrawals.end() ? std::nullopt : std::optional(*found);
}

std::vector<std::string> WorkspaceStatus::channels() const
{
    std::set<std::string> names;
    for (const auto &[name, channel] : config.channels)
        names.insert(name);
    for (const auto &[name, sides] : watermarks)
        names.insert(name);
    return {names.begin(), names.end()};
}

bool WorkspaceStatus::isSilent(const std::string &channel, Side side) const
{
    return std::any_of(alerts.begin(), alerts.end(), [&](const Alert &alert) {
        return alert.kind == AlertKind::Silence && alert.channel == channel && alert.side == side;
    });
}

Duration WorkspaceStatus::lagOf(const std::string &channel, Side side) const
{
    const auto sides = watermarks.find(channel);
    if (sides == watermarks.end())
        return {};
    const std::optional<Instant> own = sides->second[side].mark;
    const std::optional<Instant> other = sides->second[opposite(side)].mark;
    return own && other ? std::max(Duration(), *other - *own) : Duration();
}

std::optional<Duration> WorkspaceStatus::timeLeft(const KeyRow &row) const
{
    const auto sides = watermarks.find(row.key.channel);
    if (!row.progress.watched || sides == watermarks.end())
        return std::nullopt;
    const ChannelConfig &channel = config.channel(row.key.channel);
    const bool askable = !channel.recheck.askable(row.outcome.awaited).empty();
    Instant reached = now;
    for (const Side side : row.outcome.awaited.values()) {
        if (side == Side::Channel && channel.bill.only)
            return std::nullopt;
        const bool silent = isSilent(row.key.channel, side);
        const std::optional<Instant> mark = silent && askable ? now : sides->second[side].mark;
        if (!mark || (silent && !askable))
            return std::nullopt;
        reached = std::min(reached, *mark);
        if (!silent)
            reached = std::min(reached, pace::slowest(sides->second[side], channel.ttl, now).value_or(reached));
    }
    return std::max(Duration(), row.progress.since + channel.ttl - reached);
}

} // namespace fenhao
