#pragma once

#include "core/store/funds/tieentry.h"

#include <algorithm>

namespace fenhao {

/// The entries of one trade, or of all the refunds of one payment where those share a hash.
using TradeGroup = std::span<const TieEntry>;

/// `entries` are sorted by hash.
void forEachGroup(std::span<const TieEntry> entries, const auto &visit)
{
    while (!entries.empty()) {
        const auto end = std::ranges::find_if(
            entries, [hash = entries.front().hash](const TieEntry &own) { return own.hash != hash; });
        visit(TradeGroup(entries.begin(), end));
        entries = {end, entries.end()};
    }
}

inline bool hasRole(TradeGroup group, TieRole role)
{
    return std::ranges::find(group, role, &TieEntry::role) != group.end();
}

/// Whether the statements' rows come to exactly the trades' net.
inline bool isTied(TradeGroup group)
{
    Minor rest = 0;
    const TieEntry *previous = nullptr;
    for (const TieEntry &entry : group) {
        if (entry.role == TieRole::Claim && !hasRole(group, TieRole::Trade))
            return false;
        if (entry.role != TieRole::Trade && entry.role != TieRole::Fund)
            continue;
        if (previous != nullptr && previous->currency != entry.currency)
            return false;
        rest += entry.role == TieRole::Fund ? entry.amount : -entry.amount;
        previous = &entry;
    }
    return rest == 0;
}

} // namespace fenhao
