#include "core/api/values/summary.h"

namespace fenhao {
namespace {

template <typename Map>
std::vector<Bridge> valuesOf(const Map &bridges)
{
    std::vector<Bridge> values;
    values.reserve(bridges.size());
    for (const auto &[name, bridge] : bridges)
        values.push_back(bridge);
    return values;
}

} // namespace

Minor Bridge::unexplained() const
{
    Minor rest = totals[Side::Channel] - totals[Side::Business];
    for (const Tally &tally : stages.values)
        rest -= tally.delta();
    return rest;
}

Bridge &Bridge::operator+=(const Bridge &other)
{
    for (const Side side : allOf<Side>())
        totals[side] += other.totals[side];
    for (const Stage stage : allOf<Stage>())
        stages[stage] += other.stages[stage];
    explained += other.explained;
    return *this;
}

KeyCounts Summary::keys() const
{
    KeyCounts sum;
    for (const auto &[name, own] : channels)
        sum += own;
    return sum;
}

std::vector<Bridge> Summary::bridgesByCurrency() const
{
    std::map<Currency, Bridge> sums;
    for (const Bridge &bridge : bridges)
        (sums[bridge.currency] += bridge).currency = bridge.currency;
    return valuesOf(sums);
}

Summary summarize(const Totals &books)
{
    Summary summary;
    std::map<std::pair<std::string, Currency>, Bridge> bridges;
    const auto bridgeOf = [&bridges](const TotalsKey &account) -> Bridge & {
        Bridge &bridge = bridges[{account.channel, account.currency}];
        bridge.channel = account.channel;
        bridge.currency = account.currency;
        return bridge;
    };
    for (const auto &[account, totals] : books.totals) {
        // Skip totals that corrections have brought back to zero, or the summary would depend on the order of arrival.
        if (totals == PerSide<SideFigures>())
            continue;
        for (const Side side : allOf<Side>())
            bridgeOf(account).totals[side] += totals[side].total();
    }
    for (const auto &[key, tally] : books.tallies) {
        summary.verdicts[key.verdict] += tally.keys;
        summary.stages[key.stage] += tally.keys;
        summary.late += key.late ? tally.keys : 0;
        summary.channels[key.account.channel].count(key.verdict, key.stage, tally.keys);
        Bridge &bridge = bridgeOf(key.account);
        bridge.stages[key.stage] += tally;
        if (key.verdict == Verdict::Explained)
            bridge.explained += tally;
    }
    summary.bridges = valuesOf(bridges);
    return summary;
}

} // namespace fenhao
