#include "core/cases/counterparts.h"

#include "core/cases/casebook.h"
#include "core/cases/finder.h"
#include "core/store/workspace.h"

#include <bit>

namespace fenhao {
namespace {

constexpr std::size_t kMostSuggested = 30;
constexpr Duration kMinutesApart = std::chrono::minutes(10);
constexpr Duration kGroupSpread = std::chrono::minutes(1);
constexpr Duration kReach = std::chrono::hours(24);

std::set<Key> keysWithItsChannelId(Finder &finder, const Key &key)
{
    std::set<std::string> ids;
    finder.reader().visitKey(key.view(), finder.records(IndexName::Keys, hashOfKey(key.view())),
                             [&ids](const StoredRecord &record) {
                                 if (!record.event->channelTxnId.empty())
                                     ids.emplace(record.event->channelTxnId);
                             });
    std::set<Key> keys;
    for (const std::string &id : ids)
        finder.collect(id, keys, kMostSuggested);
    return keys;
}

EnumSet<Likeness> likenessOf(const CaseRow &own, const CaseRow &other)
{
    EnumSet<Likeness> likeness;
    if (own.key.paymentNo == other.key.paymentNo)
        likeness.insert(Likeness::SamePayment);
    else if (!own.orderNo.empty() && own.orderNo == other.orderNo)
        likeness.insert(Likeness::SameOrder);
    if (own.key.channel == other.key.channel && isOneCharacterOff(own.key.number(), other.key.number()))
        likeness.insert(Likeness::OneCharacterOff);
    if (own.delta == -*other.delta && std::chrono::abs(own.time - other.time) <= kMinutesApart)
        likeness.insert(Likeness::SameAmount);
    return likeness;
}

/// Returns the fewest cases near in time that balance `own`, with one case on one side and several on the other.
std::vector<CaseRow> groupThatAddsUp(const CaseRow &own, std::vector<CaseRow> near)
{
    // Among more cases, or in a larger group, some would add up by chance.
    constexpr std::size_t kMostNear = 14;
    constexpr int kLargestGroup = 5;
    std::ranges::stable_sort(near, {}, [&own](const CaseRow &row) { return std::chrono::abs(row.time - own.time); });
    near.resize(std::min(near.size(), kMostNear));

    std::vector<CaseRow> best;
    for (unsigned members = 0; members < 1U << near.size(); ++members) {
        const int size = std::popcount(members);
        if (size < 2 || size > kLargestGroup || (!best.empty() && size >= std::ssize(best)))
            continue;
        std::vector<std::size_t> places;
        Minor sum = own.delta->minor;
        int opposed = 0;
        for (unsigned rest = members; rest != 0; rest &= rest - 1) {
            const Minor delta = near[places.emplace_back(std::countr_zero(rest))].delta->minor;
            sum += delta;
            opposed += (delta > 0) != (own.delta->minor > 0) ? 1 : 0;
        }
        if (sum != 0 || (opposed != 1 && opposed != size))
            continue;
        best.clear();
        std::ranges::transform(places, std::back_inserter(best), [&near](std::size_t place) { return near[place]; });
    }
    return best;
}

} // namespace

bool isOneCharacterOff(std::string_view a, std::string_view b)
{
    for (; !a.empty() && !b.empty() && a.front() == b.front(); b.remove_prefix(1))
        a.remove_prefix(1);
    for (; !a.empty() && !b.empty() && a.back() == b.back(); b.remove_suffix(1))
        a.remove_suffix(1);
    return std::max(a.size(), b.size()) == 1 || (a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0]);
}

std::vector<Counterpart> suggestCounterparts(Workspace &workspace, std::int64_t caseId)
{
    const CaseRow own = CaseBook(workspace).existing(caseId);
    if (!isLinkable(own))
        return {};
    Finder finder(workspace);
    const std::set<Key> sameChannelId = keysWithItsChannelId(finder, own.key);

    std::map<std::int64_t, Counterpart> found;
    const auto consider = [&](const CaseRow &other) {
        if (other.state != CaseState::Open || other.decision || !isLinkable(other) ||
            (other.delta->minor > 0) == (own.delta->minor > 0))
            return;
        EnumSet<Likeness> likeness = likenessOf(own, other);
        if (sameChannelId.contains(other.key))
            likeness.insert(Likeness::SameChannelId);
        if (!likeness.empty())
            found[other.id] = {other, likeness};
    };
    // Cases that share a number are considered however far apart in time they are.
    std::set<Key> named = sameChannelId;
    for (const std::string &id : {own.key.paymentNo, own.orderNo})
        finder.collect(id, named, 3 * kMostSuggested);
    for (const Key &key : named)
        std::ranges::for_each(workspace.cases().about(key.view()), consider);
    workspace.cases().forEach({.states = {CaseState::Open}, .from = own.time - kReach, .until = own.time + kReach},
                              consider);

    std::vector<CaseRow> near = workspace.cases()
                                    .page({.scope = {own.key.channel},
                                           .states = {CaseState::Open},
                                           .kinds = {CaseKind::Difference},
                                           .from = own.time - kGroupSpread,
                                           .until = own.time + kGroupSpread,
                                           .undecided = true},
                                          {.after = 1000})
                                    .rows;
    std::erase_if(near, [&own](const CaseRow &row) {
        return row.id == own.id || !isLinkable(row) || row.delta->currency != own.delta->currency;
    });
    for (const CaseRow &member : groupThatAddsUp(own, std::move(near)))
        found.try_emplace(member.id, Counterpart{member, {}}).first->second.likeness.insert(Likeness::AddsUp);

    std::vector<Counterpart> counterparts;
    counterparts.reserve(found.size());
    for (auto &[id, counterpart] : found)
        counterparts.push_back(std::move(counterpart));
    std::ranges::sort(counterparts, {}, [&own](const Counterpart &other) {
        const std::vector<Likeness> all = other.likeness.values();
        return std::tuple(all.front() != Likeness::SameChannelId, !other.likeness.contains(Likeness::AddsUp),
                          -std::ssize(all), all.front(), std::chrono::abs(other.row.time - own.time));
    });
    counterparts.resize(std::min(counterparts.size(), kMostSuggested));
    return counterparts;
}

} // namespace fenhao
